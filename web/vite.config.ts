import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';

const server = process.env.SERVER_URL ?? 'http://127.0.0.1:3000';

export default defineConfig({
  plugins: [react()],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // The Content-Security-Policy allows no `data:` URLs.
    assetsInlineLimit: 0,
  },
  server: { proxy: { '/graphql': { target: server, ws: true } } },
});
