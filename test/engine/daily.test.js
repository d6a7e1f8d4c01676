import { expect } from '@open-wc/testing';
import { readRecord } from '../../src/engine/record.ts';

const dailyOf = (daily) => readRecord({ format: 1, variant: 'little-napoleon', seed: '1', moves: [], daily }).daily;

describe('the `daily` of a record', () => {
  it('is kept if it is a day of the calendar', () => {
    for (const date of ['2027-03-04', '2028-02-29', '2000-02-29', '2027-12-31']) expect(dailyOf(date)).to.equal(date);
  });

  it('is ignored otherwise', () => {
    const noDays = ['2027-02-29', '2100-02-29', '2027-04-31', '2027-13-01', '2027-00-10', '2027-01-00'];
    const noDates = ['2027-3-4', '2027-03-04-2', '2027-03-04\n', '2027-03-04T00:00Z', '', ['2027-03-04'], true, null];
    for (const stray of [...noDays, ...noDates, undefined]) expect(dailyOf(stray), `${stray}`).to.equal(undefined);
  });
});
