<!-- @component The next step towards a first army, in view until that army is printed or the bar is dismissed. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import X from '@lucide/svelte/icons/x';
  import { FIRST_ARMY, nextStep, type Guide } from '#shared/armies/first-army';
  import { nameOf } from '#shared/base/names';
  import { choicesPicked } from '#shared/rules/picked';
  import { useLibrary } from '../../library/library';
  import { useShell } from '../../navigation/importing';
  import { armyLink } from '../../navigation/links/armies';
  import { gameDataLink } from '../../navigation/links/rules';
  import { go, href, type Route } from '../../navigation/routes';
  import Button from '../../ui/Button.svelte';
  import { bring } from './bring';

  let { guide, route }: { guide: Guide; route: Route } = $props();
  const [library, shell] = [useLibrary(), useShell()];
  const STAGES = ['Begin', 'Make an army', 'Print it'];
  const step = $derived(nextStep(guide, library));
  const stage = $derived(step.to === 'bring' ? 0 : step.to === 'print' ? 2 : 1);
  const here = $derived([route.screen, ...route.path].join('/'));
  let enrolling = $state(false);

  type Action = [label: string, run: () => void];
  const newArmy: Action = ['Make an army', () => go(href('armies', { open: 'new' }))];
  const BRINGING = {
    sheet: ['Bring in your spreadsheet, just as it is.', 'Bring it in'],
    list: ['Bring in your list, as a file or as text.', 'Bring it in'],
    data: ['Add your game’s data.', 'Add it'],
    nothing: ['Choose a way to start.', 'Show the ways'],
  } as const;

  /** What to say, and what can be done about it. Nothing is offered that the screen itself is for. */
  function adviceNow(): [text: string, ...Action[]] {
    if ('army' in step) {
      const { id } = step.army;
      const name = nameOf(step.army);
      if (step.to === 'print' && here === 'print')
        return ['Choose what to print, and then print it or save it as a PDF.'];
      if (step.to === 'print')
        return [
          `When ${name} is as you want it, print it.`,
          ['Print this army', () => go(href('print', { army: id }))],
        ];
      const text = `Add a first unit to ${name}.`;
      return here === `armies/${id}` ? [text] : [text, ['Open it', () => go(armyLink(id))]];
    }
    if (step.to === 'build-from-data') return ['Your game data is in. Now choose a faction.', newArmy];
    if (step.to === 'build-from-rules')
      return ['Your rules can be changed at any time, even with armies made.', newArmy];
    if (step.to === 'enrol') {
      const enrol: Action = ['Make an army of these figures', () => (enrolling = true)];
      const sorts = choicesPicked(library).map(({ sort }) => sort);
      if (sorts.includes('own') && library.all('ruleSet').length === 0 && here !== 'rules/new')
        return [
          'Your figures are in. Your rules will give them their stats.',
          ['Write your rules', () => go(href('rules/new'))],
          enrol,
        ];
      return sorts.includes('data') && here !== 'rules/data'
        ? [
            'Your figures are in. For their datasheets, add game data.',
            enrol,
            ['Add game data', () => go(gameDataLink())],
          ]
        : ['Your figures are in.', enrol];
    }
    if (here === 'rules/new') return ['Start from an example, or from nothing.'];
    if (here === 'rules/data')
      return ['Add your game’s data below.', ['Go on without it', () => bring('nothing', shell)]];
    const [text, label] = BRINGING[guide.have];
    return [text, [label, () => bring(guide.have, shell)]];
  }
  const [text, ...actions] = $derived(adviceNow());
</script>

<aside aria-label="Your first army">
  <ol class="bare-list">
    {#each STAGES as name, at (name)}
      <li aria-current={at === stage ? 'step' : undefined}>
        <span class="figures">
          {#if at < stage}<Check role="img" aria-hidden="false" aria-label="Done:" />{:else}{at + 1}{/if}
        </span>
        {name}
      </li>
    {/each}
  </ol>
  <p class="truncate" role="status" title={text}>{text}</p>
  {#each actions as [label, run], at (label)}
    <Button small variant={at === 0 ? 'primary' : 'plain'} onclick={run}>{label}</Button>
  {/each}
  <Button
    small
    variant="quiet"
    icon={X}
    label="Dismiss these steps"
    onclick={() => library.remember(FIRST_ARMY, null)}
  />
</aside>
{#if enrolling}
  {#await import('../../parts/armies/EnrolDialog.svelte') then { default: EnrolDialog }}
    <EnrolDialog choosing entries={library.all('entry')} onclose={() => (enrolling = false)} />
  {/await}
{/if}

<style>
  aside {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    padding: var(--space-1) var(--space-4) var(--space-1) var(--space-5);
    border-bottom: 1px solid var(--line);
    background: var(--accent-wash);
  }

  ol,
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }

  ol {
    gap: var(--space-4);
    color: var(--ink-soft);
    font-size: var(--text-sm);
  }

  span {
    display: grid;
    place-items: center;
    width: 1.25rem;
    height: 1.25rem;
    border: 1px solid;
    border-radius: 50%;
    font-size: var(--text-xs);
    line-height: 1;
  }

  [aria-current] {
    color: var(--ink);
    font-weight: 700;
  }

  [aria-current] span {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  p {
    flex: 1 1 12rem;
    text-align: end;
  }
</style>
