interface Context {
  report(problem: { node: unknown; message: string }): void;
}

/** Oxlint has no rule of its own that bans an operator. */
export default {
  meta: { name: 'hushworks' },
  rules: {
    'no-exponent': {
      create: (context: Context) => ({
        '[operator="**"], [operator="**="]': (node: unknown) =>
          context.report({ node, message: 'Engines disagree on the last bits of `**`. Multiply.' }),
      }),
    },
  },
};
