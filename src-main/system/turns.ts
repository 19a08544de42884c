export type InTurn = <Result>(work: () => Result | Promise<Result>) => Promise<Result>;

/** Does one piece of work at a time, in the order asked, whether or not those before it failed. */
export function createTurns(): InTurn {
  let queue: Promise<unknown> = Promise.resolve();
  return (work) => {
    const result = queue.then(work);
    queue = result.catch(() => {});
    return result;
  };
}
