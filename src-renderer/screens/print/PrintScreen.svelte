<script lang="ts">
  import { SHIPPED_SCENARIOS } from '#shared/app/scenarios';
  import { messageOf } from '#shared/base/failure';
  import type { Opening } from '#shared/engine/records';
  import { findScenario, findSubject } from '#shared/print/library-subjects';
  import { useLibrary } from '../../library/library';
  import { useArmiesRead } from '../../library/read-armies.svelte';
  import { href, type Route } from '../../navigation/routes';
  import Missing from '../../ui/Missing.svelte';
  import { useToasts } from '../../ui/toasts.svelte';
  import PrintShop from './PrintShop.svelte';
  import { wantedBy } from './wanted';

  let { route }: { route: Route } = $props();
  const library = useLibrary();
  const toasts = useToasts();

  const NOUNS: Record<string, string> = { rules: 'rule set', entries: 'entry' };
  const wanted = $derived(wantedBy(route.query, library));
  const gameId = $derived(wanted.kind === 'game' && library.get('game', wanted.id) ? wanted.id : null);
  let read = $state.raw<{ gameId: string; opening?: Opening }>();
  const army = useArmiesRead(() => [wanted.kind === 'army' ? library.get('army', wanted.id) : undefined]);
  const shipped = $derived(
    wanted.kind === 'scenario' && SHIPPED_SCENARIOS.find(({ id }) => id === wanted.id),
  );
  const found = $derived(
    shipped
      ? findScenario(library, shipped)
      : army.done
        ? findSubject(library, wanted, read?.opening)
        : undefined,
  );

  async function readGame(id: string): Promise<void> {
    const parts = await library.loadGame(id).catch((error) => void toasts.warn(messageOf(error)));
    if (id === gameId) read = { gameId: id, opening: parts?.find((part) => part.kind === 'opening') };
  }

  $effect(() => void (gameId && readGame(gameId)));
</script>

{#if found}
  <PrintShop {wanted} {found} query={route.query} />
{:else if army.done && (gameId === null || read?.gameId === gameId)}
  <Missing
    what={NOUNS[wanted.kind] ?? wanted.kind}
    back={{ href: href('print'), label: 'Print something else' }}
  />
{/if}
