/** Sixteen hex digits that depend on a snapshot's content, and not on the order of its keys. */
export function hashSnapshot(json: string): string {
  const text = JSON.stringify(JSON.parse(json), (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  // Platform digests are asynchronous, and missing over plain HTTP.
  return [0x01000193, 0x5bd1e995]
    .map((prime) => {
      let hash = 0x811c9dc5;
      for (let index = 0; index < text.length; index++) {
        hash = Math.imul(hash ^ text.charCodeAt(index), prime);
        hash ^= hash >>> 15;
      }
      return (hash >>> 0).toString(16).padStart(8, '0');
    })
    .join('');
}
