import type { Stamps } from '#shared/records/records';

export const STAMPS: Stamps = { newId: () => crypto.randomUUID(), now: () => new Date().toISOString() };
