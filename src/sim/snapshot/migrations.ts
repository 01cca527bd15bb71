import { BadSaveError } from './bad-save.ts';

/** Turns the "world" of one format version into that of the next. */
export interface Migration {
  readonly name: string;
  readonly migrate: (world: unknown) => unknown;
}

/** The first takes version 1 to 2, and so on. Each needs a sample save from before it. */
export const MIGRATIONS: readonly Migration[] = [];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

export function migrate(
  version: number,
  world: unknown,
  migrations: readonly Migration[] = MIGRATIONS,
): unknown {
  if (!Number.isInteger(version) || version < 1) {
    throw new BadSaveError(`This save has no valid format version (${version}).`);
  }
  if (version > migrations.length + 1) {
    throw new BadSaveError('This save is from a newer Hushworks: update the game to open it.');
  }
  return migrations.slice(version - 1).reduce((older, { name, migrate: step }) => {
    try {
      return step(older);
    } catch (cause) {
      throw new BadSaveError(`This save is damaged: it fails at the upgrade "${name}".`, { cause });
    }
  }, world);
}
