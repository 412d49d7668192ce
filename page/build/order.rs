//! Puts a wasm module's functions in order of name, and drops the names.
//!
//! wasm-bindgen orders them by size. gzip looks back only 32 KB, so it does better where the
//! functions of one module, and the copies of one generic, lie together.

use std::{collections::HashMap, convert::Infallible};

use anyhow::Result;
use wasm_encoder::{
    CodeSection, FunctionSection, Module,
    reencode::{Error, Reencode},
};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, FunctionSectionReader, KnownCustom, Name, Parser,
    Payload, TypeRef,
};

pub(crate) fn by_name(wasm: &[u8]) -> Result<Vec<u8>> {
    let (mut imported, mut defined, mut names) = (0, 0, HashMap::new());
    for payload in Parser::new(0).parse_all(wasm) {
        match payload? {
            Payload::ImportSection(section) => {
                for import in section.into_imports() {
                    imported += u32::from(matches!(import?.ty, TypeRef::Func(_)));
                }
            }
            Payload::FunctionSection(section) => defined = section.count(),
            Payload::CustomSection(section) => names.extend(function_names(&section)?),
            _ => {}
        }
    }
    let mut order: Vec<u32> = (imported..imported + defined).collect();
    order.sort_by_key(|index| names.get(index));
    let mut reorder = Reorder {
        new_indices: order.iter().copied().zip(imported..).collect(),
        order: order.iter().map(|index| (index - imported) as usize).collect(),
    };
    let mut module = Module::new();
    reorder.parse_core_module(&mut module, Parser::new(0), wasm)?;
    Ok(module.finish())
}

fn function_names<'a>(section: &CustomSectionReader<'a>) -> Result<Vec<(u32, &'a str)>> {
    let KnownCustom::Name(parts) = section.as_known() else { return Ok(Vec::new()) };
    for part in parts {
        if let Name::Function(names) = part? {
            return names.into_iter().map(|it| Ok(it.map(|it| (it.index, it.name))?)).collect();
        }
    }
    Ok(Vec::new())
}

struct Reorder {
    /// The old places of the module's own functions, in their new order.
    order: Vec<usize>,
    /// Imported functions keep theirs.
    new_indices: HashMap<u32, u32>,
}

impl Reencode for Reorder {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.new_indices.get(&old).copied().unwrap_or(old))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader<'_>,
    ) -> Result<(), Error> {
        let types = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        self.order.iter().for_each(|&old| _ = functions.function(types[old]));
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader<'_>,
    ) -> Result<(), Error> {
        let bodies = section.into_iter().collect::<Result<Vec<_>, _>>()?;
        let ordered: Vec<_> = self.order.iter().map(|&old| bodies[old].clone()).collect();
        ordered.into_iter().try_for_each(|body| self.parse_function_body(code, body))
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader<'_>,
    ) -> Result<(), Error> {
        Ok(())
    }
}
