import { DndContext } from '@dnd-kit/core';
import { arrayMove, SortableContext, useSortable } from '@dnd-kit/sortable';
import * as Menu from '@radix-ui/react-dropdown-menu';
import * as Select from '@radix-ui/react-select';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, useState } from 'react';
import {
  Select as AriaSelect,
  Button,
  ComboBox,
  DateField,
  DateInput,
  DateSegment,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  ListLayout,
  Popover,
  SelectValue,
  Virtualizer,
} from 'react-aria-components';
import { show } from './show';

const paper = { background: 'white', border: '1px solid' };
const rooms = (count) => Array.from({ length: count }, (_, at) => ({ id: `Room ${at + 1}` }));
const item = ({ id }) => <ListBoxItem>{id}</ListBoxItem>;

function VirtualList() {
  const pane = useRef();
  const list = useVirtualizer({ count: 5000, getScrollElement: () => pane.current, estimateSize: () => 30 });
  return (
    <section ref={pane} aria-label="Invoices" style={{ height: 300, overflow: 'auto' }}>
      <div style={{ height: list.getTotalSize(), position: 'relative' }}>
        {list.getVirtualItems().map(({ index, start }) => (
          <button
            type="button"
            key={index}
            style={{ position: 'absolute', top: start }}
            onClick={() => log.push(index)}
          >
            Invoice {index}
          </button>
        ))}
      </div>
    </section>
  );
}

function Chore({ id }) {
  const { attributes, listeners, setNodeRef, transform, transition } = useSortable({ id });
  const style = { ...paper, padding: 12, transition, transform: `translateY(${transform?.y ?? 0}px)` };
  return (
    <div ref={setNodeRef} style={style} {...attributes} {...listeners}>
      {id}
    </div>
  );
}

function Chores() {
  const [chores, setChores] = useState(['Wash', 'Dry', 'Iron', 'Fold']);
  function onDragEnd({ active, over }) {
    const moved = arrayMove(chores, chores.indexOf(active.id), chores.indexOf(over.id));
    log.push(moved.join());
    setChores(moved);
  }
  return (
    <DndContext onDragEnd={onDragEnd}>
      <SortableContext items={chores}>
        {chores.map((id) => (
          <Chore key={id} id={id} />
        ))}
      </SortableContext>
    </DndContext>
  );
}

show({
  radixSelect: (
    <Select.Root onValueChange={(room) => log.push(room)}>
      <Select.Trigger aria-label="Room">
        <Select.Value placeholder="Choose" />
      </Select.Trigger>
      <Select.Portal>
        <Select.Content style={paper}>
          <Select.Viewport>
            {rooms(80).map(({ id }) => (
              <Select.Item key={id} value={id}>
                <Select.ItemText>{id}</Select.ItemText>
              </Select.Item>
            ))}
          </Select.Viewport>
        </Select.Content>
      </Select.Portal>
    </Select.Root>
  ),
  radixMenu: (
    <Menu.Root>
      <Menu.Trigger>Actions</Menu.Trigger>
      <Menu.Portal>
        <Menu.Content style={paper}>
          <Menu.Item>Rename</Menu.Item>
          <Menu.Sub>
            <Menu.SubTrigger>Export</Menu.SubTrigger>
            <Menu.Portal>
              <Menu.SubContent style={paper}>
                <Menu.Item>As text</Menu.Item>
                <Menu.Item onSelect={() => log.push('table')}>As table</Menu.Item>
              </Menu.SubContent>
            </Menu.Portal>
          </Menu.Sub>
        </Menu.Content>
      </Menu.Portal>
    </Menu.Root>
  ),
  ariaComboBox: (
    <ComboBox defaultItems={rooms(20)} onSelectionChange={(room) => log.push(room)}>
      <Label>Room</Label>
      <Input />
      <Popover style={paper}>
        <ListBox>{item}</ListBox>
      </Popover>
    </ComboBox>
  ),
  ariaVirtualSelect: (
    <AriaSelect onSelectionChange={(room) => log.push(room)}>
      <Label>Room</Label>
      <Button>
        <SelectValue />
      </Button>
      <Popover style={paper}>
        <Virtualizer layout={ListLayout} layoutOptions={{ rowHeight: 20 }}>
          <ListBox items={rooms(400)} style={{ height: 300, width: 150, overflow: 'auto' }}>
            {item}
          </ListBox>
        </Virtualizer>
      </Popover>
    </AriaSelect>
  ),
  ariaDate: (
    <DateField onChange={(day) => log.push(String(day))}>
      <Label>Birthday</Label>
      <DateInput>{(segment) => <DateSegment segment={segment} />}</DateInput>
    </DateField>
  ),
  virtualList: <VirtualList />,
  sortable: <Chores />,
});
