<!-- @component The profiles of a unit, and how many it has of each. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { tick } from 'svelte';
  import { valuesInWords } from '#shared/armies/value-words';
  import { priceInWords } from '#shared/armies/currencies';
  import type { Offer } from '#shared/armies/offers';
  import { isIllegal, FIGURES, pointsOf, type UnitReview } from '#shared/armies/review';
  import { addMember, moveMember, removeMember, type Named, type Posting } from '#shared/armies/unit-edits';
  import { counted } from '#shared/base/counted';
  import type { JsonObject } from '#shared/base/json';
  import { nameOf } from '#shared/base/names';
  import type { Datasheet } from '#shared/engine/datasheet';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys';
  import AddDialog from './AddDialog.svelte';
  import MemberCount from './MemberCount.svelte';

  interface Props {
    posting: Posting;
    options: JsonObject;
    review: UnitReview;
    /** The id of the member that is being edited. */
    opened: string | undefined;
    onopen: (profileId: string) => void;
    /** Called when the opened profile is new, and wants a name. */
    onname: () => void;
  }

  let { posting, options, review, opened, onopen, onname }: Props = $props();
  const library = useLibrary();
  const undo = useUndo();
  let adding = $state(false);
  let list: HTMLElement;
  const { army, rules } = $derived(posting);
  const { members } = $derived(review.unit);

  async function add(offer: Offer): Promise<void> {
    const { change, id } = addMember(posting, offer);
    void library.apply(change);
    onopen(id);
    await tick();
    if (offer.source === 'new') onname();
  }

  /** The button that was pressed is moved or gone, and would take the focus with it. */
  async function refocus(place: number): Promise<void> {
    await tick();
    list.querySelectorAll<HTMLElement>('.name')[Math.max(0, place - 1)]?.focus();
  }

  function raise(profile: Named, place: number): void {
    void library.apply(moveMember(posting, profile, place - 1));
    void refocus(place);
  }

  function remove(profile: Named, place: number): void {
    undo.offer(removeMember(posting, profile), `${nameOf(profile)} has left the unit.`);
    void refocus(place);
  }

  function eachOf(sheet: Datasheet | undefined): string {
    const price = priceInWords(sheet?.costs.slice(0, 1) ?? []);
    return price && `${price} each`;
  }

  useKeys('This screen', () => [
    { keys: 'm', does: 'Mix another profile into the unit', run: () => (adding = true) },
  ]);
</script>

<ul bind:this={list} class="bare-list" aria-label="Members">
  {#each members as member, place (member.profileId)}
    {const { profileId, stats, datasheet } = $derived(member)}
    {const profile = $derived({ id: profileId, name: member.name })}
    {const name = $derived(nameOf(profile))}
    <li class={{ opened: profileId === opened }}>
      <MemberCount {posting} {profile} />
      <button
        type="button"
        class="name"
        aria-pressed={profileId === opened}
        onclick={() => onopen(profileId)}
      >
        <strong class="truncate" dir="auto">{name}</strong>
        {#if isIllegal(review.profiles[place]!)}<TriangleAlert
            role="img"
            aria-hidden="false"
            aria-label="Illegal"
          />{/if}
        <span class="hint truncate">
          {[eachOf(datasheet), valuesInWords(rules.profile.fields(options, stats, datasheet), stats)]
            .filter(Boolean)
            .join(', ')}
        </span>
      </button>
      {#if place > 0}<Button
          small
          variant="quiet"
          icon={ArrowUp}
          label="Move {name} up"
          onclick={() => raise(profile, place)}
        />{/if}
      {#if members.length > 1}<Button
          small
          variant="quiet"
          icon={X}
          label="Remove {name}"
          onclick={() => remove(profile, place)}
        />{/if}
    </li>
  {/each}
</ul>
<div class="row foot">
  <Button small icon={Plus} keys="m" onclick={() => (adding = true)}>Mix in a profile</Button>
  <p class="figures" title={review.working.join('\n')}>
    {counted(review.figures, FIGURES)}{#if review.cost !== null}, <strong>{pointsOf(review)}</strong>{/if}
  </p>
</div>
{#if adding}
  <AddDialog
    title="Mix into {nameOf(review.unit)}"
    joining={posting.unit}
    {army}
    {rules}
    {options}
    onpick={add}
    onclose={() => (adding = false)}
  />
{/if}

<style>
  li {
    --control: 1.625rem;
    --text-lg: var(--text-md);
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 0.125rem var(--space-1) 0.125rem var(--space-2);
    border-radius: var(--radius);
  }

  li:hover {
    background: var(--paper-sunk);
  }

  li.opened {
    background: var(--accent-wash);
    box-shadow: inset 0.1875rem 0 var(--accent);
  }

  li > :global(.field) {
    flex: none;
  }

  .name {
    flex: 1;
    justify-content: start;
    min-width: 0;
    padding: 0 var(--space-1);
    border: 0;
    background: none;
    text-align: start;
  }

  .name .hint {
    flex: 1 0 2rem;
  }

  .name :global(svg) {
    color: var(--danger);
  }

  .foot {
    justify-content: space-between;
    padding-inline: var(--space-2);
  }
</style>
