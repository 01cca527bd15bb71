import { createSignal } from 'solid-js';
import type { SaveRow } from '../../client/connection.ts';

export type Page =
  | { readonly name: 'menu' | 'newGame' | 'saves' | 'deleted' | 'install' | 'updating' }
  | { readonly name: 'history' | 'erase'; readonly save: SaveRow }
  | { readonly name: 'defeat'; readonly attackBegan: number }
  | { readonly name: 'files'; readonly files: readonly File[]; readonly delivered: () => void }
  | { readonly name: 'unsaved'; readonly proceed: () => Promise<unknown> };

/** The trail of pages in the one dialog. It stays out of the browser's history. */
export interface Pages {
  readonly current: Page | undefined;
  readonly canGoBack: boolean;
  /** Why the player's last request failed. Turning a page clears it. */
  readonly problem: string | undefined;
  complain(problem: string | undefined): void;
  open(page: Page): void;
  back(): void;
  close(): void;
}

export function createPages(): Pages {
  const [trail, setTrail] = createSignal<readonly Page[]>([]);
  const [problem, setProblem] = createSignal<string>();

  function move(step: (from: readonly Page[]) => readonly Page[]): void {
    setTrail(step);
    setProblem(undefined);
  }

  return {
    get current() {
      return trail().at(-1);
    },
    get canGoBack() {
      return trail().length > 1;
    },
    get problem() {
      return problem();
    },
    complain: (text) => void setProblem(text),
    open: (page) =>
      move((from) => [
        ...from.filter(({ name }) => name !== page.name && name !== 'updating'),
        page,
      ]),
    back: () => move((from) => from.slice(0, -1)),
    close: () => move(() => []),
  };
}
