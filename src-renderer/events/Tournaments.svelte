<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy';
  import EmptyState from '../ui/EmptyState.svelte';
</script>

<EmptyState icon={Trophy} title="No events yet" />
