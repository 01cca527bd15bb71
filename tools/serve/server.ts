import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6 } from 'node:net';
import { dirname, resolve } from 'node:path';
import express from 'express';

export interface ServeOptions {
  /** The folder that holds a build. It is read on each request, so it can be swapped. */
  readonly root: string;
  /** Zero picks a free port. */
  readonly port?: number;
  readonly host?: string;
  /** A sub-path with a slash at each end, such as `/games/hush/`. */
  readonly base?: string;
}

export interface Serving {
  readonly url: string;
  /** Stops at once, dropping open connections. */
  close(): Promise<void>;
}

export const LOOPBACK = '127.0.0.1';

export async function serve({
  root,
  port = 0,
  host = LOOPBACK,
  base = '/',
}: ServeOptions): Promise<Serving> {
  const hashedFolder = resolve(root, 'assets');
  const files = express.static(root, {
    // Both come from a file's time, which cannot be trusted to tell two builds apart.
    etag: false,
    lastModified: false,
    // A kept copy of the page or the service worker would hide an update.
    setHeaders: (response, file) => {
      const isHashed = dirname(file) === hashedFolder;
      response.setHeader('Cache-Control', isHashed ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
  // Outside production mode, error pages carry stack traces.
  const server = createServer(express().set('env', 'production').use(base, files));
  await once(server.listen(port, host), 'listening');

  const address = server.address();
  const boundPort = typeof address === 'object' && address ? address.port : port;
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${boundPort}${base}`,
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        server.closeAllConnections();
      }),
  };
}
