import { spawnSync } from 'node:child_process';

// Runs before the checks, since a missing program would otherwise show as a stack trace.

const DEBIAN_PACKAGES = {
  WebKitWebDriver: 'webkit2gtk-driver',
  jsc: 'libjavascriptcoregtk-4.0-bin',
  'xvfb-run': 'xvfb',
  xauth: 'xauth',
};

const missing = Object.entries(DEBIAN_PACKAGES).filter(
  ([program]) => spawnSync(`command -v ${program}`, { shell: true }).status !== 0,
);
if (missing.length > 0) {
  const programs = missing.map(([program]) => program).join(', ');
  const packages = missing.map(([, name]) => name).join(' ');
  console.error(`test:webkit needs ${programs}. On Debian: apt-get install ${packages}`);
  process.exitCode = 1;
}
