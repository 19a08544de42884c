import { parentPort } from 'node:worker_threads';
import { carryOut } from '#shared/pool/worker';

parentPort!.on('message', (order) => parentPort!.postMessage(carryOut(order)));
