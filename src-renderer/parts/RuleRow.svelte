<!-- @component One rule of an army, which opens to show its words. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { PhasedAbility } from '#shared/armies/phases';
  import type { RuleNote } from '#shared/armies/rule-note';
  import { leaveOffRule, moveRule, shortenRule, type OfGame } from '#shared/armies/rule-notes';
  import { some } from '#shared/base/words';
  import { useLibrary } from '../library/library';
  import Button from '../ui/Button.svelte';
  import TextField from '../ui/fields/TextField.svelte';

  interface Props {
    army: OfGame;
    name: string;
    /** Its own words. One name may have several wordings. */
    texts: string[];
    note?: RuleNote;
    uses: PhasedAbility[];
    /** All that it could be moved to. */
    phases: string[];
    open: boolean;
  }

  let { army, name, texts, note, uses, phases, open: opensItself }: Props = $props();
  const library = useLibrary();
  let open = $derived(opensItself);
  const Chevron = $derived(open ? ChevronDown : ChevronRight);
  const title = $derived(name || 'Unnamed rule');
  const listed = $derived(phases.filter((phase) => uses.some((use) => use.phases.includes(phase))));
  const holders = $derived([...new Set(uses.flatMap(({ units }) => units.map((unit) => unit.name)))]);
  const marks = $derived([note?.phases && 'moved', note?.text && 'shortened', some(holders, 3)]);

  function move(to: string[]): void {
    void library.apply(moveRule(army, name, [...new Set(to)].filter(Boolean), library));
  }

  function alsoUnder(select: HTMLSelectElement): void {
    move([...listed, select.value]);
    select.value = '';
  }
</script>

<li class={{ off: note?.leftOff }}>
  <button type="button" class="name" aria-expanded={open} onclick={() => (open = !open)}>
    <Chevron aria-hidden="true" />
    <span dir="auto">
      <strong>{title}</strong> <span class="hint">{marks.filter(Boolean).join(' · ')}</span>
    </span>
  </button>
  <div class="phases">
    {#each listed.length > 0 ? listed : [''] as phase, at (at)}
      <select
        aria-label="{at === 0 ? 'Phase' : `Phase ${at + 1}`} of {title}"
        value={phase}
        onchange={(event) => move(listed.toSpliced(at, 1, event.currentTarget.value))}
      >
        {#if listed.length !== 1}<option value="">
            {phase ? 'Take it out of this phase' : 'In no phase'}
          </option>{/if}
        {#each phases as each (each)}<option>{each}</option>{/each}
      </select>
    {/each}
  </div>
  <label class="row">
    <input
      type="checkbox"
      aria-label="Leave off {title}"
      checked={note?.leftOff ?? false}
      onchange={(event) => library.apply(leaveOffRule(army, name, event.currentTarget.checked, library))}
    />
    Leave off
  </label>
  {#if open}
    <div class="words stack">
      {#each texts as text, at (at)}<p dir="auto">{text}</p>{/each}
      <TextField
        rows={2}
        whole
        aria-label="Shorter wording of {title}"
        placeholder="Your own shorter wording, to print in its place"
        value={note?.text ?? ''}
        onchange={(text) => library.apply(shortenRule(army, name, text, library))}
      />
      <div class="row">
        <select aria-label="Also list {title} under" onchange={(event) => alsoUnder(event.currentTarget)}>
          <option value="">Also list it under…</option>
          {#each phases.filter((phase) => !listed.includes(phase)) as each (each)}<option>
              {each}
            </option>{/each}
        </select>
        {#if note?.phases}<Button small onclick={() => move([])}>Put it back in its own phase</Button>{/if}
      </div>
    </div>
  {/if}
</li>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: var(--space-1) var(--space-3);
    padding: var(--space-1) 0;
    border-bottom: 1px solid var(--line);
  }

  .name {
    display: flex;
    justify-content: start;
    align-items: center;
    gap: var(--space-1);
    min-height: var(--control);
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    text-align: start;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  .name :global(svg) {
    flex: none;
  }

  .off strong {
    text-decoration: line-through;
  }

  .phases {
    display: grid;
    grid-template-columns: min(11rem, 30vw);
    gap: var(--space-1);
  }

  .words {
    grid-column: 1 / -1;
    padding: 0 0 var(--space-2) var(--space-5);
  }

  .words p {
    font-size: var(--text-sm);
    white-space: pre-line;
  }
</style>
