<!-- @component Writes a new note in the journal, or edits one. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { addDeed, replaceDeed } from '#shared/campaigns/edits';
  import type { DeedOf } from '#shared/campaigns/records';
  import { useLibrary } from '../../../../library/library';
  import Button from '../../../../ui/Button.svelte';
  import { dayOf, today } from '../../../../ui/calendar';
  import { useUnfinished } from '../../../../ui/fields/drafts.svelte';
  import Refusal from '../../../../ui/fields/Refusal.svelte';
  import { useTextDraft } from '../../../../ui/fields/use-draft.svelte';
  import { useCampaign } from '../open-campaign.svelte';

  let { note, ondone }: { note?: DeedOf<'note'>; ondone?: () => void } = $props();
  const library = useLibrary();
  const open = useCampaign();
  const draft = useTextDraft(
    () => note?.text ?? '',
    (text) => void write(text),
    'asked',
  );
  let day = $state(untrack(() => (note ? dayOf(note.at) : today())));
  useUnfinished(() => !!note && day !== dayOf(note.at));
  let form: HTMLFormElement | undefined;
  /** A new note that was refused and put back in the box, from which it must go if "Try again" saves it. */
  let refused = $state.raw<{ typed: string; at: string }>();

  $effect(() => {
    if (!refused || library.state.is !== 'saved') return;
    const { typed, at } = refused;
    const notes = open.campaign.deeds.filter((deed) => deed.type === 'note');
    if (!notes.some((each) => each.at === at && each.text === typed.trim())) return;
    refused = undefined;
    if (`${draft.text}\n`.startsWith(`${typed}\n`)) draft.type(draft.text.slice(typed.length + 1));
  });

  async function write(typed: string): Promise<void> {
    const dated = day;
    if (!typed.trim()) return;
    const usual = note?.at ?? library.now();
    // A note for another day comes after all that was played on it.
    const at = day === dayOf(usual) ? usual : new Date(`${day}T23:59:59`).toISOString();
    const written = { type: 'note', text: typed.trim(), at } as const;
    const change = note
      ? replaceDeed(open.campaign, 'Edit a note', note.id, { ...note, ...written })
      : addDeed(open.campaign, 'Add a note', written, library);
    const saved = await library.apply(change);
    // The user may have typed on while it was being saved.
    const since = draft.held;
    if (saved && form?.isConnected && since === null && day === dated) ondone?.();
    if (saved) return;
    draft.type(note ? (since ?? typed) : [typed, since ?? []].flat().join('\n'));
    if (!note) refused = { typed, at };
  }

  function save(event: SubmitEvent): void {
    event.preventDefault();
    if (draft.held === null) void write(draft.text);
    else draft.commit({ insist: true });
  }

  function cancel(): void {
    if (note) draft.drop();
    ondone?.();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Enter' && (event.ctrlKey || event.metaKey)) form?.requestSubmit();
    if (event.key === 'Escape') cancel();
  }
</script>

<form class="stack" aria-label={note ? 'Edit the note' : 'New note'} bind:this={form} onsubmit={save}>
  <textarea
    aria-label="Note"
    placeholder="What happened, in your own words"
    dir="auto"
    rows="3"
    required
    {...draft.field}
    {onkeydown}
    {@attach (field) => void (untrack(() => note) && field.focus())}></textarea>
  <Refusal {draft} />
  <div class="row">
    <input type="date" aria-label="Date" min="1000-01-01" max="9998-12-31" required bind:value={day} />
    {#if note}<Button onclick={cancel}>Cancel</Button>{/if}
    <Button type="submit">{note ? 'Save the note' : 'Add the note'}</Button>
  </div>
</form>

<style>
  form {
    flex: 1;
    gap: var(--space-2);
  }

  input {
    margin-right: auto;
  }
</style>
