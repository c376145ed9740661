import Autocomplete from '@mui/material/Autocomplete';
import FormControlLabel from '@mui/material/FormControlLabel';
import MenuItem from '@mui/material/MenuItem';
import Slider from '@mui/material/Slider';
import Switch from '@mui/material/Switch';
import TextField from '@mui/material/TextField';
import { DataGrid } from '@mui/x-data-grid';
import { AdapterDayjs } from '@mui/x-date-pickers/AdapterDayjs';
import { DatePicker } from '@mui/x-date-pickers/DatePicker';
import { LocalizationProvider } from '@mui/x-date-pickers/LocalizationProvider';
import dayjs from 'dayjs';
import { show } from './show';

const FRUIT = ['Apple', 'Apricot', 'Pear', 'Pineapple', 'Plum'];
const options = FRUIT.map((name) => (
  <MenuItem key={name} value={name}>
    {name}
  </MenuItem>
));
const rows = Array.from({ length: 60 }, (_, id) => ({ id, part: `Part ${id}`, stock: 100 - id }));
const columns = [
  { field: 'part', headerName: 'Part name', width: 200, editable: true },
  { field: 'stock', headerName: 'Stock', type: 'number', width: 200 },
];
const onChange = ({ target }) => log.push(target.value);

show({
  select: (
    <TextField select fullWidth label="Fruit" defaultValue="Apple" onChange={onChange}>
      {options}
    </TextField>
  ),
  multiple: (
    <TextField
      select
      fullWidth
      label="Fruit"
      defaultValue={['Apple']}
      slotProps={{ select: { multiple: true } }}
      onChange={onChange}
    >
      {options}
    </TextField>
  ),
  autocomplete: (
    <Autocomplete
      options={FRUIT}
      defaultValue="Plum"
      onChange={(_, name) => name && log.push(name)}
      renderInput={(field) => <TextField {...field} label="Fruit" />}
    />
  ),
  tags: (
    <Autocomplete
      multiple
      options={FRUIT}
      onChange={(_, names) => log.push(names.join())}
      renderInput={(field) => <TextField {...field} label="Fruit" />}
    />
  ),
  date: (
    <LocalizationProvider dateAdapter={AdapterDayjs}>
      <DatePicker
        label="Arrival"
        defaultValue={dayjs('2030-03-10')}
        onChange={(day) => log.push(day?.format('YYYY-MM-DD'))}
      />
    </LocalizationProvider>
  ),
  controls: (
    <>
      <FormControlLabel label="Reminders" control={<Switch onChange={(_, on) => log.push(on)} />} />
      <Slider aria-label="Budget" sx={{ width: 300 }} defaultValue={10} onChange={(_, value) => log.push(value)} />
    </>
  ),
  grid: (
    <div style={{ height: 400 }}>
      <DataGrid
        rows={rows}
        columns={columns}
        checkboxSelection
        disableRowSelectionOnClick
        onRowSelectionModelChange={({ ids }) => ids.size > 0 && log.push(...ids)}
        processRowUpdate={(row) => log.push(row.part) && row}
      />
    </div>
  ),
});
