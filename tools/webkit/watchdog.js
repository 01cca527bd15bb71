// WebKit's driver has no console log, so the page keeps its own, where a reload leaves it.

function note(fault) {
  sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\n`;
}

addEventListener(
  'error',
  (event) => note(event.message ?? `Failed to load ${event.target.src ?? event.target.href}`),
  { capture: true },
);
addEventListener('unhandledrejection', (event) => note(`Unhandled: ${event.reason}`));
addEventListener('securitypolicyviolation', (event) =>
  note(`${event.violatedDirective} blocked ${event.blockedURI}`),
);
for (const level of ['error', 'warn']) {
  console[level] = (...parts) => note(`console.${level}: ${parts.join(' ')}`);
}
