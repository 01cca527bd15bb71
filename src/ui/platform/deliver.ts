import { toast } from '../kit/toasts.tsx';
import { isInstalled, isSafari } from './install.ts';

const DOWNLOAD_MS = 60_000;

function download(file: File): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
}

async function share(file: File, delivered: () => void): Promise<void> {
  try {
    // A title or text would be saved as a file of its own.
    await navigator.share({ files: [file] });
    delivered();
  } catch (error) {
    const name = error instanceof Error ? error.name : '';
    if (name === 'AbortError') return;
    // A tap's permission runs out while a large file is being made.
    const late = name === 'NotAllowedError';
    toast(late ? 'Your export is ready' : "The share sheet didn't open", {
      tone: late ? 'info' : 'bad',
      action: { label: 'Share', run: () => void share(file, delivered) },
    });
  }
}

/** Hands a file to the player. In an installed iPhone app a download can do nothing, or trap them. */
export function deliver(file: File, delivered: () => void = () => {}): void {
  if (isSafari && isInstalled && 'share' in navigator) {
    void share(file, delivered);
    return;
  }
  download(file);
  delivered();
}
