import type { Listen } from './connection';

// A browser makes at most six connections to one host, and the news never ends. With a stream each, six windows would
// leave none for saving. So the window that holds a lock listens to main, and repeats each line to the others.

const NAME = 'news';
const HELLO = JSON.stringify({ type: 'hello' });

type Message =
  | { is: 'line'; line: string }
  | { is: 'lost' }
  /** A window that comes late asks to be greeted, and hears all that follows its greeting. */
  | { is: 'joining' | 'greeting'; window: string };

/** Has all the windows of this browser share one stream. When the listening window closes, another takes over. */
export function sharedAmongWindows(listen: Listen): Listen {
  return (take, signal) => {
    const me = crypto.randomUUID();
    const channel = new BroadcastChannel(NAME);
    const post = (message: Message): void => channel.postMessage(message);
    let [leading, greeted] = [false, false];

    function hear(line: string): void {
      greeted ||= line === HELLO;
      if (greeted) take(line);
    }

    async function lead(): Promise<void> {
      [leading, greeted] = [true, false];
      try {
        await listen((line) => {
          post({ is: 'line', line });
          hear(line);
        }, signal);
      } finally {
        if (!signal.aborted) post({ is: 'lost' });
      }
    }

    return new Promise<void>((resolve, reject) => {
      channel.onmessage = ({ data }: MessageEvent<Message>) => {
        if (leading) {
          if (data.is === 'joining' && greeted) post({ is: 'greeting', window: data.window });
        } else if (data.is === 'line') hear(data.line);
        else if (data.is === 'lost') resolve();
        else if (data.is === 'greeting' && data.window === me) hear(HELLO);
      };
      post({ is: 'joining', window: me });
      navigator.locks.request(NAME, { signal }, lead).then(resolve, reject);
    }).finally(() => channel.close());
  };
}
