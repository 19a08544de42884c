<!-- @component Edits a home-made rule set, a section at a time, beside a card and the odds that it gives. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Dices from '@lucide/svelte/icons/dices';
  import { reviewArmy } from '#shared/armies/review';
  import { counted } from '#shared/base/counted';
  import { nameOf } from '#shared/base/names';
  import { byId } from '#shared/games/home-made/definition';
  import { faultsIn } from '#shared/games/home-made/faults';
  import type { HomeMade } from '#shared/games/home-made/records';
  import { ruleSetIn } from '#shared/rules/rule-sets';
  import { useLibrary } from '../../../library/library';
  import { armyLink } from '../../../navigation/links/armies';
  import { editorLink, rulesLink } from '../../../navigation/links/rules';
  import { go, href } from '../../../navigation/routes';
  import Warnings from '../../../parts/rules/Warnings.svelte';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import Page from '../../../ui/Page.svelte';
  import { provideEditing } from './editing';
  import './form.css';
  import LiveOdds from './LiveOdds.svelte';
  import { openEditing } from './open-editing.svelte';
  import RuleSetMenu from './RuleSetMenu.svelte';
  import SampleCard from './SampleCard.svelte';
  import { SECTIONS } from './sections';

  let { record, query }: { record: HomeMade; query: URLSearchParams } = $props();
  const library = useLibrary();
  const editing = provideEditing(openEditing(() => record, library));
  const MOST_FAULTS_SHOWN = 2;

  const { attacks } = $derived(editing.definition);
  const section = $derived(byId(SECTIONS, query.get('section')) ?? SECTIONS[0]!);
  const next = $derived(SECTIONS[SECTIONS.indexOf(section) + 1]);
  const attack = $derived(byId(attacks, query.get('attack')) ?? attacks[0]);
  const faults = $derived(faultsIn(editing.definition));
  const faultsOf = (id: string): typeof faults => faults.filter((fault) => fault.section === id);
  const flagged = $derived(
    library
      .all('army')
      .filter(
        (army) =>
          army.ruleSet === record.id && reviewArmy(army, ruleSetIn(library, record.id), library).illegal > 0,
      ),
  );
  const linkTo = (section: string, id = attack?.id): string => editorLink(record.id, { section, attack: id });
</script>

<Page
  title={nameOf(record)}
  subtitle="Home-made rule set"
  back={{ href: rulesLink(record.id), label: 'Back to the rules' }}
  fill
>
  {#snippet actions()}
    <Button icon={BookOpen} href={rulesLink(record.id)}>Read the rules</Button>
    <Button variant="primary" icon={Dices} href={href('play/new', { ruleSet: record.id })}>Try a game</Button>
    <RuleSetMenu {record} />
  {/snippet}
  <div class="panes">
    <nav class="pane" aria-label="Sections">
      {#each SECTIONS as { id, title } (id)}
        {const count = $derived(faultsOf(id).length)}
        <a href={linkTo(id)} aria-current={id === section.id ? 'page' : undefined}>
          {title}
          {#if count > 0}<span class="faults">
              {count}<span class="visually-hidden">&nbsp;to put right</span>
            </span>{/if}
        </a>
      {/each}
    </nav>
    {#key section}
      <section class="pane form" aria-labelledby="section-title">
        <div class="stack rule-form">
          <div>
            <h2 id="section-title">{section.title}</h2>
            <p class="hint">{section.lead}</p>
          </div>
          <section.Form
            attackId={attack?.id}
            onattack={(id: string) => go(linkTo(section.id, id), { replace: true })}
          />
          {#if next}
            <div class="next">
              <Button variant="quiet" icon={ArrowRight} href={linkTo(next.id)}>Next: {next.title}</Button>
            </div>
          {/if}
          <Warnings
            warnings={faultsOf(section.id)
              .slice(0, MOST_FAULTS_SHOWN)
              .map(({ text }) => ({ level: 'illegal', text }))}
            ruleSet={record.id}
            houseRulesId={null}
          />
        </div>
      </section>
    {/key}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within reach of the keyboard) -->
    <aside class="pane stack" aria-label="Preview" tabindex="0">
      {#if flagged.length > 0}
        <Notice>
          {counted(flagged.length, ['army breaks', 'armies break'])} these rules, and nothing in {flagged.length ===
          1
            ? 'it'
            : 'them'} is changed:
          {#each flagged as army, index (army.id)}{index ? ', ' : ''}<a href={armyLink(army.id)}>
              {nameOf(army)}
            </a>{/each}
        </Notice>
      {/if}
      {#if section.id !== 'attacks' || !attack}<SampleCard />{/if}
      {#if attack}<LiveOdds {attack} />{/if}
    </aside>
  </div>
</Page>

<style>
  nav {
    flex: 0 0 13.5rem;
    padding-inline: var(--space-3);
  }

  nav a {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2);
    border-radius: var(--radius);
    color: inherit;
    font: 700 1.0625rem var(--font-heading);
    text-decoration: none;
  }

  nav a:is(:hover, [aria-current]) {
    background: var(--accent-wash);
  }

  nav a[aria-current] {
    color: var(--accent);
  }

  .faults {
    padding: 0 0.45em;
    border-radius: 1em;
    background: var(--danger);
    color: var(--paper);
    font: 600 var(--text-xs) / 1.5 var(--font-body);
  }

  .form {
    flex: 1;
    border-inline: 1px solid var(--line);
  }

  .rule-form {
    max-width: 60rem;
    margin-inline: auto;
  }

  .form :global([role='tabpanel']) {
    padding-top: 0;
  }

  .next {
    align-self: end;
  }

  aside {
    flex: 0 0 max(23rem, 24%);
    gap: var(--space-5);
    padding-inline: var(--space-4);
    outline-offset: -0.125rem;
  }

  /* Above the form, a column of sections would fill the window. */
  @media (width < 64rem) {
    nav {
      display: flex;
      flex-wrap: wrap;
      padding-block: var(--space-2) 0;
    }

    nav a {
      gap: var(--space-1);
      padding-block: var(--space-1);
    }
  }
</style>
