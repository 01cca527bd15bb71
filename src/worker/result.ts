import type { Result } from './api.ts';

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export async function resultOf<T>(work: () => Promise<T>): Promise<Result<T>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    return { ok: false, reason: reasonOf(error) };
  }
}
