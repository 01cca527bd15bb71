import solid from '@solidjs/vite-plugin';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const DESCRIPTION = 'A factory game with no belts, for phones, with no network.';
const GROUND = '#0d1014';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any static host. Vite's dev server needs inline styles. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY } },
  ],
};

/** The worker is a build of its own, which this plugin does not see. */
const keepSimOffThePage: Plugin = {
  name: 'keep-sim-off-the-page',
  apply: 'build',
  buildEnd() {
    const leaked = [...this.getModuleIds()].filter((id) =>
      ['sim', 'ecs'].some((folder) =>
        id.startsWith(`${this.environment.config.root}/src/${folder}/`),
      ),
    );
    if (leaked.length > 0) this.error(`Sim code reached the page's bundle: ${leaked.join(', ')}`);
  },
};

export default defineConfig({
  base: './',
  build: {
    target: ['safari18', 'chrome128', 'firefox130'],
    modulePreload: { polyfill: false },
    // Pixi is most of the main chunk, and every launch needs it.
    chunkSizeWarningLimit: 800,
  },
  worker: { format: 'es' },
  plugins: [
    solid(),
    contentSecurityPolicy,
    keepSimOffThePage,
    VitePWA({
      registerType: 'prompt',
      injectRegister: false,
      includeManifestIcons: false,
      pwaAssets: {
        image: 'public/icon.svg',
        includeHtmlHeadLinks: false,
        injectThemeColor: false,
        // The drawing is opaque to its edges and keeps inside the mask, so one serves every use.
        preset: {
          transparent: { sizes: [192, 512], padding: 0 },
          maskable: { sizes: [] },
          apple: { sizes: [180], padding: 0 },
          assetName: (_use, { width }) => `icon-${width}.png`,
        },
      },
      workbox: { globPatterns: ['**/*'], globIgnores: ['*.webmanifest'], clientsClaim: true },
      manifest: {
        id: 'hushworks',
        name: 'Hushworks',
        short_name: 'Hushworks',
        description: DESCRIPTION,
        display: 'standalone',
        background_color: GROUND,
        theme_color: GROUND,
        categories: ['games'],
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
