// Lets the game, which cannot wait for a promise, ask for a file again and again until it is there.

/**
 * @template T
 * @param {(name: string) => Promise<T>} load
 */
export function onDemand(load) {
  /** @type {Map<string, Promise<unknown>>} */
  const underWay = new Map();
  /** @type {Map<string, T | Error>} */
  const results = new Map();

  /**
   * Starts to load the file, and settles when `take` has an answer.
   * @param {string} name
   */
  async function request(name) {
    if (!underWay.has(name)) {
      underWay.set(name, load(name).catch((error) => new Error(error)).then((result) => results.set(name, result)));
    }
    await underWay.get(name);
  }

  /**
   * Returns the file, or nothing while it is on its way. It throws once for a failure, and then tries again.
   * @param {string} name
   */
  function take(name) {
    const result = results.get(name);
    if (!result) return void request(name);
    if (!(result instanceof Error)) return result;
    results.delete(name);
    underWay.delete(name);
    throw result;
  }

  return { request, take };
}
