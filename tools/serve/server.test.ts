import { once } from 'node:events';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { serve } from './server.ts';

let folder, root, serving;

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'hushworks-serve-'));
  root = join(folder, 'dist');
  await mkdir(join(root, 'assets'), { recursive: true });
  await writeFile(join(root, 'index.html'), 'first');
  await writeFile(join(root, 'sw.js'), '');
  await writeFile(join(root, 'assets/game-1a2b.js'), '');
  await writeFile(join(folder, 'outside.txt'), '');
  serving = await serve({ root, base: '/games/hush/' });
});

afterEach(async () => {
  await serving.close();
  await rm(folder, { recursive: true });
});

const get = (path) => fetch(new URL(path, serving.url));

test('serves whichever build is on disk, on loopback, under its base', async () => {
  expect(serving.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/games\/hush\/$/);
  expect(await (await get('')).text()).toBe('first');
  await writeFile(join(root, 'index.html'), 'later');
  expect(await (await get('')).text()).toBe('later');
});

test('adds the slash that relative links need', async () => {
  expect((await get('/games/hush')).url).toBe(serving.url);
});

test.each(['/', '/sw.js', 'missing.js', '..%2Foutside.txt'])('has nothing at %s', async (path) => {
  expect((await get(path)).status).toBe(404);
});

test.each([
  ['', 'no-cache'],
  ['sw.js', 'no-cache'],
  ['assets/game-1a2b.js', 'max-age=31536000, immutable'],
])('lets "%s" be cached as %s', async (path, header) => {
  expect((await get(path)).headers.get('cache-control')).toBe(header);
});

test('closing does not wait for an open connection', async () => {
  const socket = connect(Number(new URL(serving.url).port), '127.0.0.1').on('error', () => {});
  await once(socket, 'connect');
  socket.write('GET / HTTP/1.1\r\n');
  await serving.close();
  await expect(get('')).rejects.toThrow('fetch failed');
});
