import type { JSX } from '@solidjs/web';
import { createSignal, For, useContext } from 'solid-js';
import { DIFFICULTIES, DIFFICULTY_IDS } from '../../rules/content/difficulties.ts';
import {
  DEFAULT_MAP_SIZE,
  MAP_SIZES,
  METRES_PER_TILE,
  type MapSize,
} from '../../rules/geometry.ts';
import { OPENING } from '../../rules/setup.ts';
import { PageLayout } from '../shell/PageLayout.tsx';
import { ShellContext } from '../shell/shell.ts';
import { seedFrom, suggestName } from './new-game.ts';
import './screens.css';

export const SIZE_NAMES: Readonly<Record<MapSize, string>> = {
  320: 'Small',
  640: 'Medium',
  1280: 'Large',
};

export function NewGame(): JSX.Element {
  const shell = useContext(ShellContext);
  const [name, setName] = createSignal('');
  const [seed, setSeed] = createSignal('');
  const [size, setSize] = createSignal(DEFAULT_MAP_SIZE);
  const [difficulty, setDifficulty] = createSignal(OPENING.difficulty);
  const suggestion = (): string =>
    suggestName([...(shell.saves ?? []).map((save) => save.name), shell.status?.name ?? '']);
  const offersOpening = (): boolean => shell.isFirstVisit && !shell.game && size() === OPENING.size;

  function start(event: SubmitEvent): void {
    event.preventDefault();
    const chosenName = name().trim() || suggestion();
    const map =
      offersOpening() && seed().trim() === ''
        ? OPENING
        : { seed: seedFrom(seed()), size: size(), opening: false };
    const setup = { ...map, difficulty: difficulty() };
    shell.switchGame((host) => host.create(chosenName, setup));
  }

  return (
    <PageLayout title="New game">
      <form class="form" onSubmit={start}>
        <label class="field">
          <span>Name</span>
          <input
            class="input"
            dir="auto"
            autocomplete="off"
            placeholder={suggestion()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </label>
        <label class="field">
          <span>Seed (any text)</span>
          <input
            class="input"
            autocomplete="off"
            autocapitalize="none"
            spellcheck="false"
            placeholder={offersOpening() ? 'The first map' : 'Random'}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
        <fieldset class="field">
          <legend>Map size</legend>
          <div class="pair">
            <For each={MAP_SIZES}>
              {(option) => (
                <label class="button radio-option">
                  <input
                    type="radio"
                    name="size"
                    checked={size() === option}
                    onChange={() => setSize(option)}
                  />
                  {SIZE_NAMES[option]}
                  <span class="small muted">
                    {((option * METRES_PER_TILE) / 1000).toFixed(1)} km
                  </span>
                </label>
              )}
            </For>
          </div>
        </fieldset>
        <fieldset class="field">
          <legend>Difficulty</legend>
          <div class="pair">
            <For each={DIFFICULTY_IDS}>
              {(option) => (
                <label class="button radio-option">
                  <input
                    type="radio"
                    name="difficulty"
                    checked={difficulty() === option}
                    onChange={() => setDifficulty(option)}
                  />
                  {DIFFICULTIES[option].name}
                </label>
              )}
            </For>
          </div>
          <p class="small muted option-summary" aria-live="polite">
            {DIFFICULTIES[difficulty()].summary}
          </p>
        </fieldset>
        <button type="submit" class="button primary large">
          Start
        </button>
      </form>
    </PageLayout>
  );
}
