import { render } from '@solidjs/web';
import './theme.css';
import { listenForInstallPrompt } from './platform/install.ts';
import { keepOffline } from './platform/offline.ts';
import { App } from './shell/App.tsx';

// Safari zooms the whole page on a pinch, whatever the viewport says.
document.addEventListener('gesturestart', (event) => event.preventDefault());
listenForInstallPrompt();
void keepOffline();

const root = document.querySelector('#app');
if (root) render(() => <App />, root);
