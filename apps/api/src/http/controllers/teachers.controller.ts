import { Controller } from '@nestjs/common';
import type { NewTeacher, PasswordLink, TeacherList } from '@plunge/contracts';
import { TeachersService } from '../../access/teachers.service';
import { Route } from '../route';

@Controller()
export class TeachersController {
  constructor(private readonly teachers: TeachersService) {}

  @Route('GET teachers')
  list(): Promise<TeacherList> {
    return this.teachers.list();
  }

  @Route('POST teachers')
  invite({ name }: NewTeacher): Promise<PasswordLink> {
    return this.teachers.invite(name);
  }

  @Route('POST teachers/{teacherId}/link')
  newLink(teacherId: string): Promise<PasswordLink> {
    return this.teachers.newLink(teacherId);
  }

  @Route('DELETE teachers/{teacherId}/link')
  cancelLink(teacherId: string): Promise<void> {
    return this.teachers.cancelLink(teacherId);
  }

  @Route('DELETE teachers/{teacherId}')
  remove(teacherId: string): Promise<void> {
    return this.teachers.remove(teacherId);
  }
}
