import { replay } from './replay.ts';

// The `jsc` shell's own globals.
declare function readline(): string;
declare function print(line: string): void;

print(JSON.stringify(replay(JSON.parse(readline()))));
