//! Writes the section at the end of a file, which holds the data that values refer to by key.

use super::read_back::{DefinedAliases, ReadBack};
use crate::{Context, Printer, ResourceSection, Resources, Result, text::printer::output::Draft};

impl<'a> Printer<'a> {
    /// Prints the resource section for the values printed so far, unless they use no resource.
    pub fn print_resources(&mut self, ctx: &Context) {
        _ = self.write_resources(ctx, None);
    }

    /// [`print_resources`](Self::print_resources). With `check`, each entry is read back before it is written.
    pub(super) fn write_resources(
        &mut self,
        ctx: &Context,
        mut check: Option<(&mut ReadBack<'a>, DefinedAliases<'_, 'a>)>,
    ) -> Result<()> {
        let (mut outcome, mut is_section_open) = (Ok(()), false);
        for dialect in ctx.dialects() {
            let Some(resources) = ctx.dialect_interface::<dyn Resources>(&dialect) else { continue };
            let (is_checking, mut is_dialect_open, mut unchecked) = (check.is_some(), false, None);
            let mut end_entry = |printer: &mut Self, entry: Option<Draft>| {
                if let (Some(entry), Some((read_back, aliases))) = (entry, &mut check) {
                    printer.out.is_stopped |= !printer.out.end_draft(&entry);
                    if outcome.is_ok() && !printer.is_stopped() {
                        let text = &printer.out.buffer[entry.start..];
                        outcome = read_back.check_resource(&dialect, resources, text, *aliases);
                    }
                }
            };
            let mut begin_entry = |printer: &mut Self, key: &str, is_read_back: bool| {
                end_entry(printer, unchecked.take());
                match (is_section_open, is_dialect_open) {
                    (false, _) => write!(printer, "\n{{-#\n  dialect_resources: {{\n    {dialect}: {{\n      "),
                    (true, false) => write!(printer, "\n    }},\n    {dialect}: {{\n      "),
                    (true, true) => printer.write(",\n      "),
                }
                (is_section_open, is_dialect_open) = (true, true);
                unchecked = (is_checking && is_read_back).then(|| printer.out.begin_draft(usize::MAX));
                write!(printer, "{key}: ");
            };
            resources.print_entries(&mut ResourceSection { printer: self, begin_entry: &mut begin_entry });
            end_entry(self, unchecked);
        }
        if is_section_open {
            self.write("\n    }\n  }\n#-}\n");
        }
        outcome
    }
}
