import * as v from 'valibot';
import { outlineOf, type Outline } from './json-outline.ts';
import { tidyName } from './names.ts';

const SAVE_FORMAT = 'hushworks-save';
const BACKUP_FORMAT = 'hushworks-backup';
const BACKUP_VERSION = 1;

const MEGABYTE = 1024 * 1024;
const LARGEST_FILE = 128 * MEGABYTE;
/** Far enough under the limits that a phone reads a backup with memory to spare. */
const LARGEST_BACKUP = 8 * MEGABYTE;
const MOST_SAVES_IN_BACKUP = 100;
const DEEPEST = 32;
const MOST_CONTAINERS = 3_000_000;
const MOST_VALUES = 16_000_000;

const NOT_OURS = "This file isn't a Hushworks save.";

export interface SaveContents {
  /** The version of the world's format. */
  readonly version: number;
  readonly name: string;
  /** An ISO 8601 time. */
  readonly savedAt: string;
  readonly worldJson: string;
}

/** The world goes in as the text that it already is, and is never parsed on the way out. */
export function writeSaveFile({ version, name, savedAt, worldJson }: SaveContents): string {
  const header = JSON.stringify({ format: SAVE_FORMAT, version, name, savedAt });
  return `${header.slice(0, -1)},"world":${worldJson}}`;
}

/** Joins save files into as many backups as it takes for Import to accept each. */
export function writeBackups(saveFiles: readonly Blob[]): Blob[] {
  const groups: { saves: Blob[]; size: number }[] = [];
  for (const save of saveFiles) {
    const last = groups.at(-1);
    if (
      last &&
      last.saves.length < MOST_SAVES_IN_BACKUP &&
      last.size + save.size <= LARGEST_BACKUP
    ) {
      last.saves.push(save);
      last.size += save.size;
    } else {
      groups.push({ saves: [save], size: save.size });
    }
  }
  return groups.map(
    ({ saves }) =>
      new Blob([
        `{"format":"${BACKUP_FORMAT}","version":${BACKUP_VERSION},"saves":[`,
        ...saves.flatMap((save) => [',', save]).slice(1),
        ']}',
      ]),
  );
}

const versionNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(1));
const anyFile = v.object({ format: v.picklist([SAVE_FORMAT, BACKUP_FORMAT]) });

const saveFile = v.object({
  format: v.literal(SAVE_FORMAT),
  version: versionNumber,
  name: v.pipe(v.string(), v.transform(tidyName)),
  savedAt: v.pipe(
    v.string(),
    v.check((time) => !Number.isNaN(Date.parse(time))),
  ),
  world: v.nonNullish(v.unknown()),
});
export type SaveFile = v.InferOutput<typeof saveFile>;

const backupHeader = v.object({ version: versionNumber });
const backup = v.object({
  saves: v.pipe(v.array(saveFile), v.minLength(1), v.maxLength(MOST_SAVES_IN_BACKUP)),
});

function check<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault = issue.input === undefined ? 'missing' : 'not valid';
  throw new Error(`This file is damaged: its "${v.getDotPath(issue)}" is ${fault}.`);
}

function excessIn({ deepest, containers, commas }: Outline): string | null {
  if (deepest > DEEPEST) return 'This file is nested too deeply to be a save.';
  if (containers > MOST_CONTAINERS || commas > MOST_VALUES) {
    return 'This file holds more things than any map can.';
  }
  return null;
}

async function parse(file: Blob): Promise<unknown> {
  if (file.size === 0) throw new Error('This file is empty.');
  if (file.size > LARGEST_FILE) {
    throw new Error(`This file is too large: a save is at most ${LARGEST_FILE / MEGABYTE} MB.`);
  }
  const outline = await outlineOf(file, (soFar) => excessIn(soFar) !== null);
  const excess = excessIn(outline);
  const start = (await file.slice(0, MEGABYTE).text()).trimStart();
  if (/^[^[{]/.test(start)) throw new Error(NOT_OURS);
  if (excess) throw new Error(excess);
  if (outline.depth > 0) throw new Error('This file is cut short. Copy or export it again.');

  const text = await file.text();
  try {
    return JSON.parse(text);
  } catch (cause) {
    throw new Error("This file is damaged: it isn't valid JSON.", { cause });
  }
}

/** The saves in a save file or a backup. Their worlds are still unchecked. */
export async function readSaveFiles(file: Blob): Promise<SaveFile[]> {
  const data = await parse(file);
  if (!v.is(anyFile, data)) throw new Error(NOT_OURS);
  if (data.format === SAVE_FORMAT) return [check(saveFile, data)];
  if (check(backupHeader, data).version > BACKUP_VERSION) {
    throw new Error('This backup is from a newer version: update the game to import it.');
  }
  return check(backup, data).saves;
}
