/** A save that cannot be loaded. Its message names the cause, and is shown to the player. */
export class BadSaveError extends Error {
  override readonly name = 'BadSaveError';
}
