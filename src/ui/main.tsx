import { render } from '@solidjs/web';
import './theme.css';
import { Toasts } from './kit/toasts.tsx';

const root = document.querySelector('#app');
if (root) render(() => <Toasts />, root);
