<!-- @component What to print, its preview, and how to print it. -->
<script lang="ts">
  import FileDown from '@lucide/svelte/icons/file-down';
  import Images from '@lucide/svelte/icons/images';
  import Printer from '@lucide/svelte/icons/printer';
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { FIRST_ARMY } from '#shared/armies/first-army';
  import { abilitiesIn, allUnitsOf } from '#shared/armies/glossary';
  import { nameOf } from '#shared/base/names';
  import { hasDatasheets, hasLeaders } from '#shared/print/datasheets/deck';
  import type { Output } from '#shared/print/api';
  import type { Found, Wanted } from '#shared/print/library-subjects';
  import { jobOf, printablesOf } from '#shared/print/printables/index';
  import { PRINT_SETTINGS } from '#shared/print/settings';
  import { useLibrary } from '../../library/library';
  import { go, href } from '../../navigation/routes';
  import RulesDialog from '../../parts/RulesDialog.svelte';
  import { saveForPhone } from '../../parts/save-for-phone';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
  import { useKeys } from '../../ui/keys';
  import Page from '../../ui/Page.svelte';
  import Progress from '../../ui/Progress.svelte';
  import { useToasts } from '../../ui/toasts.svelte';
  import CardChooser from './CardChooser.svelte';
  import { copiesOf, ONE_OF_EACH, type Copies } from './copies';
  import Preview from './Preview.svelte';
  import { createPrinting } from './printing.svelte';
  import SettingsPanel from './SettingsPanel.svelte';
  import SubjectPicker from './SubjectPicker.svelte';

  let { wanted, found, query }: { wanted: Wanted; found: Found; query: URLSearchParams } = $props();
  const library = useLibrary();
  let preview = $state<Preview>();
  const printing = createPrinting(useToasts(), () => preview!.print());

  const houseRules = $derived(
    library.all('houseRules').filter((set) => set.ruleSet === found.rules?.ruleSet),
  );
  const houseRulesId = $derived(query.get('houseRules') ?? found.rules?.houseRulesId ?? '');
  const subject = $derived(found.subject(houseRulesId || null));
  const printables = $derived(printablesOf(subject));
  const printable = $derived(printables.find(({ id }) => id === query.get('what')) ?? printables[0]!);

  const settings = $derived(library.setting(PRINT_SETTINGS));
  const cards = $derived(printable.cards?.(settings) ?? []);
  let chosen = $state.raw<Record<string, Copies>>({});
  const deck = $derived(`${printable.id} ${wanted.id}`);
  const copies = $derived(chosen[deck] ?? ONE_OF_EACH);
  const job = $derived(jobOf(subject, printable, { settings, copies: (id) => copiesOf(copies, id) }));
  const lacking = $derived(printable.lacking?.());
  const isCards = $derived(job.content.layout === 'cards' && !lacking);

  /** The army whose rules can be left off or shortened from here. */
  const army = $derived(
    wanted.kind === 'army' && subject.armies.some(hasDatasheets) ? library.get('army', wanted.id) : undefined,
  );
  let rewording = $state<string>();

  /** A heading may say more than the rule's name, such as whose it is. */
  function reword(heading: string): void {
    const names = allUnitsOf(subject.armies[0]!.force)
      .flatMap(abilitiesIn)
      .map(({ name }) => name);
    rewording = names.filter((name) => heading.startsWith(name)).sort((a, b) => b.length - a.length)[0] ?? '';
  }

  function choose(name: string, value: string): void {
    go(href('print', { ...Object.fromEntries(query), [wanted.kind]: wanted.id, [name]: value }), {
      replace: true,
    });
  }

  function send(output: Output): void {
    const change = printable.whenPrinted?.();
    const endsGuide = wanted.kind === 'army' && library.setting(FIRST_ARMY) !== null;
    void printing.run(job, output).then((done) => done && endsGuide && library.remember(FIRST_ARMY, null));
    if (change) void library.apply(change);
  }

  useKeys('Print', () => [
    { keys: 'mod+p', does: 'Print', run: () => lacking || send('printer') },
    { keys: 'mod+s', does: 'Save as PDF', run: () => lacking || send('pdf') },
    { keys: 'Escape', does: 'Cancel the job', run: () => printing.progress !== null && printing.cancel() },
  ]);
</script>

<Page title="Print" subtitle={subject.title} fill>
  {#snippet actions()}
    {#if printing.progress}
      {const { done } = $derived(printing.progress)}
      <Progress
        label={done < 1 ? 'Laying out' : 'Finishing'}
        fraction={done > 0 && done < 1 ? done : undefined}
        oncancel={printing.cancel}
      />
    {/if}
    {#if isCards}<Button data-goes-ahead icon={Images} onclick={() => send('png')}>Save as PNG</Button>{/if}
    {#if subject.armies.length > 0}<Button icon={Smartphone} onclick={() => saveForPhone(subject)}>
        Save for a phone
      </Button>{/if}
    <Button data-goes-ahead icon={FileDown} disabled={!!lacking} onclick={() => send('pdf')}>
      Save as PDF
    </Button>
    <Button variant="primary" icon={Printer} disabled={!!lacking} onclick={() => send('printer')}>
      Print
    </Button>
  {/snippet}

  <div class="shop">
    <section class="side stack" aria-label="What to print">
      <SubjectPicker {wanted} title={subject.title} />
      {#if houseRules.length > 0}
        <label class="choice">
          <span>House rules</span>
          <select value={houseRulesId} onchange={(event) => choose('houseRules', event.currentTarget.value)}>
            <option value="">None</option>
            {#each houseRules as set (set.id)}<option value={set.id}>{nameOf(set)}</option>{/each}
          </select>
        </label>
      {/if}
      <div role="radiogroup" aria-label="Kind of page">
        {#each printables as { id, label } (id)}
          <label class="kind">
            <input
              type="radio"
              name="printable"
              checked={id === printable.id}
              onchange={() => choose('what', id)}
            />
            {label}
          </label>
        {/each}
        <p class="hint">{printable.blurb}</p>
      </div>
      {#if isCards}<CardChooser
          {cards}
          {copies}
          glossary={settings.glossary}
          onchange={(next) => (chosen = { ...chosen, [deck]: next })}
        />{/if}
    </section>
    {#if lacking}
      <EmptyState title="Nothing to print" text={lacking} />
    {:else}
      <Preview bind:this={preview} {job} onrule={army && reword} />
    {/if}
    <section class="side stack" aria-label="How to print">
      <SettingsPanel
        {settings}
        {cards}
        led={subject.armies.some(hasLeaders)}
        fixed={printable.fixed}
        layout={job.content.layout}
        onchange={(next) => library.remember(PRINT_SETTINGS, next)}
      />
    </section>
  </div>
</Page>

{#if army && rewording !== undefined}
  <RulesDialog {army} search={rewording} onclose={() => (rewording = undefined)} />
{/if}

<style>
  .shop {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(12rem, clamp(16rem, 19vw, 26rem)) minmax(18rem, 1fr) minmax(
        14rem,
        22rem
      );
    height: 100%;
  }

  .side {
    padding: var(--space-3) var(--space-4);
    overflow-y: auto;
  }

  .side:first-child {
    padding-left: var(--space-5);
  }

  .side :global(.choice) {
    display: grid;
    gap: var(--space-1);
  }

  .side :global(.choice span) {
    font-weight: 600;
  }

  .kind {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 0.1875rem var(--space-2);
    border-radius: var(--radius);
  }

  .kind:has(:checked) {
    background: var(--accent-wash);
    font-weight: 600;
  }

  .hint {
    margin-top: var(--space-1);
    line-height: 1.25;
  }

  /* The settings go below, and the page scrolls. */
  @media (width < 56rem) {
    .shop {
      grid-template: minmax(20rem, auto) auto / minmax(0, 14rem) minmax(0, 1fr);
      height: auto;
    }

    .side:last-child {
      grid-column: 1 / -1;
      padding-inline: var(--space-5);
    }
  }
</style>
