import { baseName } from '../rules/base-name.ts';
import { makerOf } from '../rules/bottlenecks.ts';
import { BUILDINGS, type Gun } from '../rules/content/buildings.ts';
import { type ItemKind, ITEMS } from '../rules/content/items.ts';
import { RECIPES } from '../rules/content/recipes.ts';
import { conditionsOf, missingInputs } from '../rules/machines.ts';
import type { Turret } from '../rules/records.ts';
import type { MachineView } from '../rules/view.ts';
import type { BaseView, SiteView } from './directory.ts';
import { listed } from './figures/wording.ts';
import { isAtLimit, machineOf } from './machines.ts';
import { type Condition, DAMAGED, SWITCHED_OFF } from './unit-condition.ts';
import type { World } from './world.ts';

function namesOf(items: readonly ItemKind[]): string {
  return listed(items.map((item) => ITEMS[item].name));
}

/** Everything that holds of a machine, what matters most first. */
export function machineConditions(world: World, view: SiteView, machine: MachineView): Condition[] {
  const base = world.baseOf(view);
  return conditionsOf(machine).map((condition): Condition => {
    switch (condition) {
      case 'off':
        return SWITCHED_OFF;
      case 'damaged':
        return DAMAGED;
      case 'idle':
        return { light: 'idle', text: 'No study chosen', help: 'Choose one under Studies.' };
      case 'blocked':
        return blocked(base, machine);
      case 'starved':
        return starved(world, base, missingInputs(machine));
      case 'running':
        return running(world, view, machine);
    }
  });
}

/** Whether a turret is firing, and if not, why. */
export function turretCondition(world: World, view: SiteView, turret: Turret, gun: Gun): Condition {
  if (view.machine?.damaged) return DAMAGED;
  if (turret.target !== null) return { light: 'working', text: 'Firing' };
  if (turret.rounds > 0) return { light: 'working', text: 'Ready: nothing in range' };
  const base = world.baseOf(view);
  if (base?.stock.totals[gun.ammo]) return { light: 'working', text: 'Loading' };
  return { ...starved(world, base, [gun.ammo]), text: `Out of ${ITEMS[gun.ammo].name}` };
}

function running(world: World, view: SiteView, machine: MachineView): Condition {
  const verb = view.setting && RECIPES[view.setting.recipe].on ? 'Digging' : 'Making';
  const text = machine.makes ? `${verb} ${ITEMS[machine.makes].name}` : 'Studying';
  const holdup = world.holdups.of(view, machine);
  if (!holdup) return { light: 'working', text, help: 'Nothing holds it back.' };
  const base = world.baseOf(view);
  const { help } = holdup.blocked ? blocked(base, machine) : starved(world, base, holdup.missing);
  const cause = holdup.blocked ? 'room' : namesOf(holdup.missing);
  return { light: 'working', text: `${text}, short of ${cause}`, help };
}

function blocked(base: BaseView | undefined, { makes }: MachineView): Condition {
  const name = namesOf(makes ? [makes] : []);
  if (makes && base && isAtLimit(base.stock, makes)) {
    return {
      light: 'stuck',
      text: `Blocked by the limit of ${base.stock.limits[makes]} ${name}`,
      help: `Use more ${name}, or raise the limit on the base screen.`,
    };
  }
  return {
    light: 'stuck',
    text: `Blocked: no room for ${name}`,
    help: base?.stock.slots
      ? 'Storage is full. Spend or discard stock, or join a Silo to this base.'
      : 'This base has no storage. Join it to a Depot or a Silo with foundation.',
  };
}

function starved(world: World, base: BaseView | undefined, items: readonly ItemKind[]): Condition {
  return {
    light: 'waiting',
    text: `Starved of ${namesOf(items)}`,
    help: items.map((item) => `${ITEMS[item].name}: ${howToGet(world, base, item)}.`).join(' '),
  };
}

function howToGet(world: World, base: BaseView | undefined, item: ItemKind): string {
  const maker = makerOf(item);
  const isSupplied = base !== undefined && world.supplies(base, item);
  const own = base && world.makerOn(base, item);
  const lacking = own && machineOf(own)?.inputs.find((input) => !base.stock.totals[input.item]);
  if (own && lacking) {
    return `its ${BUILDINGS[own.site.kind].name} is short of ${ITEMS[lacking.item].name}`;
  }
  const holder = [...world.directory.bases.values()].find(
    (other) => other.id !== base?.id && other.stock.totals[item] && other.stock.buildings > 0,
  );
  if (holder && !isSupplied) {
    return `join this base to ${baseName(holder.base.number)}, which has some`;
  }
  const one = isSupplied ? 'another' : 'a';
  if (!maker) return `send ${one} Harvester of this base for it`;
  const { name } = BUILDINGS[maker.kind];
  return RECIPES[maker.recipe].on
    ? `give this base ${one} ${name} or Harvester on it`
    : `give this base ${one} ${name} that makes it`;
}
