import { mainJob } from './main-job.js';

console.log(JSON.stringify(await mainJob('page/public/table.parquet')));
