#!/usr/bin/env node
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { renderUnicodeCompact } from 'uqr';
import { LOOPBACK, serve } from './server.ts';

/** Fixed, because a browser keeps saves by address and port. */
const DEFAULT_PORT = '8642';
const EVERY_NETWORK = '0.0.0.0';
const USAGE = `Usage: hushworks [--port N] [--host H]

Serves the game and prints its address.

  --port N  ${DEFAULT_PORT} by default; 0 picks a free one. Saves belong to an address and port.
  --host H  ${LOOPBACK} by default; ${EVERY_NETWORK} lets a phone on your network in.`;

async function main(): Promise<void> {
  const { port, host, help } = parseArgs({
    options: {
      port: { type: 'string', default: DEFAULT_PORT },
      host: { type: 'string', default: LOOPBACK },
      help: { type: 'boolean', short: 'h' },
    },
  }).values;
  if (help) return console.log(USAGE);
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    throw new Error(`--port takes a whole number from 0 to 65535, not '${port}'`);
  }
  // Node would take an empty host to mean every network.
  if (host === '') throw new Error('--host takes a name or an address');

  const root = join(import.meta.dirname, '../../dist');
  const { url } = await serve({ root, port: Number(port), host });
  console.log(`Hushworks is at ${url.replace(EVERY_NETWORK, LOOPBACK)}`);
  if (host !== EVERY_NETWORK) return;
  for (const address of networkAddresses()) {
    const shared = url.replace(EVERY_NETWORK, address);
    console.log(`\nOn your network: ${shared}\n${renderUnicodeCompact(shared, { border: 2 })}`);
  }
}

function networkAddresses(): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if ('port' in error && 'code' in error && error.code === 'EADDRINUSE') {
    return `Port ${String(error.port)} is taken. Stop what is using it, or choose another with --port.`;
  }
  return error.message.replaceAll('\n', ' ');
}

try {
  await main();
} catch (error) {
  console.error(`hushworks: ${explain(error)}`);
  process.exitCode = 1;
}
