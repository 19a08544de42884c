<!-- @component The one painting timer, and the way to log a session without it. -->
<script lang="ts">
  import NotebookPen from '@lucide/svelte/icons/notebook-pen';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import TimerIcon from '@lucide/svelte/icons/timer';
  import { paused } from '#shared/base/clock';
  import type { Project, Session } from '#shared/projects/records';
  import { newSession, startTimer, timedSession } from '#shared/projects/sessions';
  import { useLibrary } from '../../../library/library';
  import ClockFace from '../../../parts/clock/ClockFace.svelte';
  import { instantNow } from '../../../parts/clock/instant';
  import Button from '../../../ui/Button.svelte';
  import { today } from '../../../ui/calendar';
  import { useKeys } from '../../../ui/keys';
  import SessionDialog from './SessionDialog.svelte';

  /** A session that is begun here is for `project`. */
  let { project }: { project?: Project } = $props();
  const library = useLibrary();
  const timed = $derived(timedSession(library));
  const running = $derived(!!timed?.clock?.since);
  let editing = $state.raw<Session | null>(null);
  const fresh = (): Session => newSession(today(), project?.id, library);

  /** Outside undo, so that taking back a move never loses time. */
  function toggle(): void {
    const change = running
      ? {
          label: 'Pause the timer',
          put: [{ ...timed!, clock: paused(timed!.clock!, instantNow()) }],
          remove: [],
        }
      : startTimer(timed ?? fresh(), instantNow());
    void library.apply(change, { undoable: false });
  }

  const log = (): void => void (editing = timed ?? fresh());

  useKeys('This screen', () => [
    { keys: 't', does: 'Start or pause the timer', run: toggle },
    { keys: 'l', does: timed ? 'Finish the session' : 'Log a session', run: log },
  ]);
</script>

{#if timed?.clock}<span><ClockFace clock={timed.clock} label="This session" /></span>{/if}
<Button icon={running ? Pause : timed ? Play : TimerIcon} keys="t" onclick={toggle}>
  {running ? 'Pause' : timed ? 'Resume' : 'Start the timer'}
</Button>
<Button icon={NotebookPen} keys="l" onclick={log}>{timed ? 'Finish' : 'Log a session'}</Button>
{#if editing}<SessionDialog session={editing} onclose={() => (editing = null)} />{/if}

<style>
  span {
    font-size: var(--text-lg);
  }
</style>
