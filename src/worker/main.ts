import { expose } from 'comlink';
import { Library } from '../db/library.ts';
import { createHost } from './host.ts';

expose(createHost(new Library()));
