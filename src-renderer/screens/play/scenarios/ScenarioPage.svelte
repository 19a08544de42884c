<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Printer from '@lucide/svelte/icons/printer';
  import Share from '@lucide/svelte/icons/share';
  import Swords from '@lucide/svelte/icons/swords';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { scenariosIn } from '#shared/app/scenarios';
  import { withInitials } from '#shared/base/fields';
  import { nameOf } from '#shared/base/names';
  import { moveToBin } from '#shared/records/bin';
  import { addScenario, forSharing, rulesOf } from '#shared/scenarios/edits';
  import { SCENARIO_FILE } from '#shared/scenarios/file';
  import { papersOf } from '#shared/scenarios/papers';
  import type { ListedScenario, OwnScenario } from '#shared/scenarios/scenario';
  import { useLibrary } from '../../../library/library';
  import { useUndo } from '../../../library/undo.svelte';
  import { scenarioLink } from '../../../navigation/links/scenarios';
  import { go, href } from '../../../navigation/routes';
  import { saveAsFile } from '../../../parts/sharing/share';
  import Button from '../../../ui/Button.svelte';
  import { useKeys } from '../../../ui/keys';
  import Menu, { type MenuItem } from '../../../ui/Menu.svelte';
  import Page from '../../../ui/Page.svelte';
  import Briefing from './Briefing.svelte';

  let { scenario, back }: { scenario: ListedScenario; back: { href: string; label: string } } = $props();
  const library = useLibrary();
  const undo = useUndo();
  const own = $derived(library.get('scenario', scenario.id));
  const rules = $derived(rulesOf(scenario, library));
  const play = $derived(href('play/new', { scenario: scenario.id }));

  function copy(): void {
    const { id, change } = addScenario(scenario, scenariosIn(library), library);
    void library.apply(change);
    go(scenarioLink(id, 'edit'));
  }

  function remove(record: OwnScenario): void {
    go(back.href);
    undo.offer(moveToBin([record], library), `${nameOf(record)} is in the bin.`);
  }

  const items: MenuItem[] = $derived([
    {
      label: 'Save as a file, with its secrets',
      icon: Share,
      run: () => saveAsFile(SCENARIO_FILE, forSharing(scenario, library)),
    },
    ...(own
      ? [
          { label: 'Make a copy', icon: Copy, run: copy },
          { label: 'Delete', icon: Trash, run: () => remove(own) },
        ]
      : []),
  ]);

  useKeys('A scenario', () => [{ keys: 'p', does: 'Play it', run: () => go(play) }]);
</script>

<Page title={nameOf(scenario)} subtitle={rules.name} {back}>
  {#snippet actions()}
    {#if own}
      <Button icon={Pencil} href={scenarioLink(own.id, 'edit')}>Edit</Button>
    {:else}
      <Button icon={Copy} onclick={copy}>Copy it to change it</Button>
    {/if}
    <Button icon={Printer} href={href('print', { scenario: scenario.id })}>Print</Button>
    <Button variant="primary" icon={Swords} keys="p" href={play}>Play it</Button>
    <Menu label="More for this scenario" {items} />
  {/snippet}
  <Briefing papers={papersOf(scenario, rules, withInitials(rules.options))} />
</Page>
