<!-- @component The app, or a way back if its very frame fails. A screen that fails is caught sooner, in the outlet. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import App from './App.svelte';
  import Fault from './Fault.svelte';

  let props: ComponentProps<typeof App> = $props();
</script>

<svelte:boundary>
  <App {...props} />
  {#snippet failed(error)}<main>
      <Fault {error} title="Sandtable met a fault. All that was saved is safe." />
    </main>{/snippet}
</svelte:boundary>
