<script lang="ts">
  import { go, href, type Route } from '../../navigation/routes';
  import Page from '../../ui/Page.svelte';
  import Reader from './Reader.svelte';

  let { route }: { route: Route } = $props();

  /** In a window of its own, it stays without the masthead. */
  const follow = (path: string[]): void =>
    go(href(['manual', ...path].join('/'), { display: route.query.get('display') }));
</script>

<Page title="Manual" fill><Reader path={route.path} onfollow={follow} /></Page>
