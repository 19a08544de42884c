<script lang="ts">
  import Feather from '@lucide/svelte/icons/feather';
  import Flag from '@lucide/svelte/icons/flag';
  import Network from '@lucide/svelte/icons/network';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Scale from '@lucide/svelte/icons/scale';
  import Swords from '@lucide/svelte/icons/swords';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { tick, untrack } from 'svelte';
  import { replaceDeed } from '#shared/campaigns/edits';
  import type { Fight } from '#shared/campaigns/fights';
  import { occasionOf, type JournalLine } from '#shared/campaigns/journal';
  import { fightInWords } from '#shared/campaigns/words';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../../../library/library';
  import { useUndo } from '../../../../library/undo.svelte';
  import { episodeLink, fightLink } from '../../../../navigation/links/campaigns';
  import { eventLink } from '../../../../navigation/links/events';
  import Effects from '../../../../parts/campaigns/Effects.svelte';
  import Strikable from '../../../../parts/campaigns/Strikable.svelte';
  import Button from '../../../../ui/Button.svelte';
  import { useCampaign } from '../open-campaign.svelte';
  import NoteForm from './NoteForm.svelte';

  interface Props {
    line: JournalLine;
    /** Holds the line in its place, and gives the function that lets it go. */
    hold: () => () => void;
  }

  let { line, hold }: Props = $props();
  const library = useLibrary();
  const undo = useUndo();
  const open = useCampaign();
  const note = $derived(line.sort === 'deed' && line.deed.type === 'note' ? line.deed : undefined);
  const Glyph = $derived(
    note
      ? Feather
      : { start: Flag, event: Network, title: Trophy, fights: Swords, deed: Scale, binned: Trash }[line.sort],
  );
  let unfolded = $state(false);
  let editing = $state(false);
  const id = $derived(note && `note-${note.id}`);

  $effect(() => (editing ? untrack(hold) : undefined));

  async function stopEditing(): Promise<void> {
    // Under a new date, the note is drawn afresh.
    const edited = id!;
    editing = false;
    await tick();
    if (document.activeElement === document.body)
      document.getElementById(edited)?.querySelector('button')?.focus();
  }
</script>

{#snippet result(fight: Fight, detail: string | null)}
  <div>
    <a href={fightLink(fight)}>{fightInWords(fight)}</a>
    {#if detail}<span class="hint">· {detail}</span>{/if}
    <Effects campaign={open.campaign} effects={open.ledger.effectsOf(fight)} />
  </div>
{/snippet}

<li {id} class={line.sort}>
  <Glyph aria-hidden="true" />
  {#if note && editing}
    <NoteForm {note} ondone={stopEditing} />
  {:else if note}
    <p class="note" dir="auto">{note.text}</p>
    <Button small variant="quiet" icon={Pencil} label="Edit the note" onclick={() => (editing = true)} />
    <Button
      small
      variant="quiet"
      icon={Trash}
      label="Delete the note"
      onclick={() =>
        undo.offer(replaceDeed(open.campaign, 'Delete a note', note.id, null), 'The note is deleted.')}
    />
  {:else if line.sort === 'deed'}
    <Strikable campaign={open.campaign} id={line.key} text={line.text} undone={!!line.deed.undone} />
  {:else if line.sort === 'start'}
    {line.text}
  {:else if line.sort === 'binned'}
    <a href={episodeLink(line.episode)}>{line.text}</a>
  {:else if line.sort !== 'fights'}
    <a href={eventLink(line.eventId)}>{line.text}</a>
  {:else if line.fights.length === 1}
    {const fight = $derived(line.fights[0]!)}
    {@render result(fight, occasionOf(library, fight) ?? ruleSetIn(library, fight.sides[0].ruleSet).name)}
  {:else}
    <details bind:open={unfolded}>
      <summary>{line.text}</summary>
      {#each unfolded ? line.fights : [] as fight (fight.id)}{@render result(fight, null)}{/each}
    </details>
  {/if}
</li>

<style>
  li {
    display: flex;
    align-items: flex-start;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-1);
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  li > :global(svg) {
    margin: 0.15em var(--space-1) 0 0;
    color: var(--ink-soft);
  }

  div,
  details,
  .note {
    flex: 1;
    min-width: 0;
  }

  details > div {
    margin: var(--space-2) 0 0 var(--space-4);
  }

  summary {
    cursor: pointer;
  }

  a {
    color: inherit;
    text-decoration-color: var(--line-strong);
  }

  .title {
    background: var(--caution-wash);
    font: 700 var(--text-lg) var(--font-heading);
  }

  .note {
    font: italic var(--text-lg) / 1.25 var(--font-heading);
    white-space: pre-wrap;
  }
</style>
