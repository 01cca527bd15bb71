import { createEffect } from 'solid-js';
import { seconds } from '../../rules/time.ts';
import { toast } from '../kit/toasts.tsx';
import { persisted } from '../platform/storage.ts';
import type { Shell } from './shell.ts';

const WORTH_KEEPING = seconds(20 * 60);

/** Suggests an export, once a visit for each save, when much play rests on the browser's whim. */
export function nudgeToExport(shell: Shell): void {
  const nudged = new Set<string>();
  createEffect(
    () => {
      const { status } = shell;
      if (persisted() !== false || status?.saving.state !== 'saved') return undefined;
      const { tick, exportedTick } = status.saving;
      return tick - exportedTick >= WORTH_KEEPING ? status.id : undefined;
    },
    (id) => {
      if (id === undefined || nudged.has(id)) return;
      nudged.add(id);
      toast('This browser may clear your saves. Keep a copy.', {
        action: { label: 'Export', run: () => shell.exportSave(id) },
      });
    },
  );
}
