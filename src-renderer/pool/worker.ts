import { carryOut } from '#shared/pool/worker';

addEventListener('message', ({ data }) => postMessage(carryOut(data)));
