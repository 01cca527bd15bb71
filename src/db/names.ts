const LONGEST_NAME = 80;
/** At four bytes a letter, this leaves room for the ending within a file system's 255. */
const LONGEST_FILE_NAME = 56;

function firstCodePoints(text: string, count: number): string {
  return Array.from(text.slice(0, 2 * count))
    .slice(0, count)
    .join('');
}

/** One line of any script, never empty. */
export function tidyName(name: string): string {
  const line = firstCodePoints(name.trim(), LONGEST_NAME).replaceAll(/\p{Cc}+/gu, ' ');
  return line.toWellFormed().trim() || 'Unnamed game';
}

/** Numbers a name that is taken, so that two saves can be told apart. */
export function unusedName(name: string, taken: ReadonlySet<string>): string {
  let candidate = name;
  for (let number = 2; taken.has(candidate); number++) {
    const suffix = ` (${number})`;
    candidate = firstCodePoints(name, LONGEST_NAME - suffix.length) + suffix;
  }
  return candidate;
}

export function fileNameFor(name: string): string {
  const stem = firstCodePoints(name, LONGEST_FILE_NAME)
    .replaceAll(/[\p{Cc}\p{Bidi_Control}/\\:*?"<>|]+/gu, '-')
    .replaceAll(/^[-. ]+|[-. ]+$/g, '')
    // Windows keeps these for devices, whatever the extension.
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1-save');
  return `${stem || 'save'}.hushworks.json`;
}
