// biome-ignore lint/suspicious/noExplicitAny: each wrapper declares the arguments of its own function.
type Wrapper<Self> = (call: (...args: any[]) => any, args: any[], self: Self) => unknown;

/** Puts a wrapper around a method. As a proxy it keeps the name, length and properties that pages may rely on. */
export function wrap<Owner extends object>(owner: Owner, name: keyof Owner, wrapper: Wrapper<Owner>): void {
  const original = owner[name] as (...args: unknown[]) => unknown;
  owner[name] = new Proxy(original, {
    apply: (target, self, args) => wrapper((...given) => Reflect.apply(target, self, given), args, self),
  }) as Owner[keyof Owner];
}
