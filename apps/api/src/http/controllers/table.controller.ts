import { Controller } from '@nestjs/common';
import type { NewCall, Receipt } from '@plunge/contracts';
import { callForHelp, Refusal, takeCallBack, type Table } from '@plunge/event';
import { msg } from '@plunge/i18n';
import type { Sheet } from '@plunge/scoresheet';
import { Database } from '../../storage/database/database';
import { SheetsService } from '../../storage/database/sheets.service';
import { Route } from '../route';

@Controller()
export class TableController {
  constructor(
    private readonly database: Database,
    private readonly sheets: SheetsService,
  ) {}

  @Route('PUT table/calls/{callId}')
  callForHelp(table: Table, callId: string, body: NewCall): Promise<void> {
    return this.database.write(table.eventId, callForHelp, table, callId, body);
  }

  @Route('DELETE table/calls/{callId}')
  takeCallBack(table: Table, callId: string): Promise<void> {
    return this.database.write(table.eventId, takeCallBack, table, callId);
  }

  @Route('PUT table/sheets/{sheetId}')
  sendSheet(table: Table, sheetId: string, sheet: Sheet): Promise<Receipt> {
    if (sheet.id !== sheetId) throw new Refusal('bad-input', msg('server.api.sheetId'));
    return this.sheets.take(table, sheet);
  }
}
