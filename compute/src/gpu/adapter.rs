//! Finding an adapter.

use crate::error::Error;
use serde::{Deserialize, Serialize};

/// Which GPU and driver did the work.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct AdapterInfo {
    /// As its driver gives it.
    pub name: String,
    /// `vulkan`, `metal` or `dx12`.
    pub backend: String,
    /// Its name and version.
    pub driver: String,
    /// It runs on the CPU, so its times say nothing of a GPU's.
    pub software: bool,
}

impl From<wgpu::AdapterInfo> for AdapterInfo {
    fn from(info: wgpu::AdapterInfo) -> Self {
        Self {
            backend: info.backend.to_str().into(),
            driver: format!("{} {}", info.driver, info.driver_info).trim().into(),
            software: info.device_type == wgpu::DeviceType::Cpu,
            name: info.name,
        }
    }
}

impl AdapterInfo {
    /// Its name and its backend, as in `Radeon RX 6800 (dx12)`. A GPU is listed once for each backend that reaches it.
    pub fn label(&self) -> String {
        format!("{} ({})", self.name, self.backend)
    }

    /// Those whose label is `wanted`, in any case, or else those whose label contains it. There is at least one.
    #[doc(hidden)]
    pub fn matching<'a>(all: &'a [Self], wanted: &str) -> Result<Vec<&'a Self>, Error> {
        if all.is_empty() {
            return Err(Error::NoAdapter("no Vulkan, Metal or DirectX 12 adapter was found".into()));
        }
        let lowered = wanted.to_lowercase();
        let mut found = Vec::from_iter(all.iter().filter(|adapter| adapter.label().to_lowercase() == lowered));
        if found.is_empty() {
            found.extend(all.iter().filter(|adapter| adapter.label().to_lowercase().contains(&lowered)));
        }
        if found.is_empty() {
            return Err(Error::UnknownAdapter { wanted: wanted.into(), found: all.iter().map(Self::label).collect() });
        }
        Ok(found)
    }
}

pub(crate) fn instance() -> wgpu::Instance {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle();
    descriptor.flags = wgpu::InstanceFlags::empty().with_env();
    descriptor.backends =
        wgpu::Backends::from_env().filter(|named| !named.is_empty()).unwrap_or(wgpu::Backends::PRIMARY);
    wgpu::Instance::new(descriptor)
}

/// Best first.
pub(crate) fn ranked_adapters(instance: &wgpu::Instance) -> Vec<wgpu::Adapter> {
    let mut adapters = pollster::block_on(instance.enumerate_adapters(wgpu::Backends::PRIMARY));
    adapters.sort_by_key(|adapter| match adapter.get_info().device_type {
        wgpu::DeviceType::DiscreteGpu => 0,
        wgpu::DeviceType::IntegratedGpu => 1,
        wgpu::DeviceType::VirtualGpu | wgpu::DeviceType::Other => 2,
        wgpu::DeviceType::Cpu => 3,
    });
    adapters
}

pub(crate) fn choose_adapter(instance: &wgpu::Instance, wanted: Option<&str>) -> Result<wgpu::Adapter, Error> {
    let adapters = ranked_adapters(instance);
    let infos: Vec<AdapterInfo> = adapters.iter().map(|adapter| adapter.get_info().into()).collect();
    let chosen = AdapterInfo::matching(&infos, wanted.unwrap_or_default())?[0];
    Ok(adapters[infos.iter().position(|info| info == chosen).expect("it is one of them")].clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_gpu_under_two_backends_can_be_chosen_under_either() {
        let all = [("Super Abacus", "vulkan"), ("Abacus", "vulkan"), ("Abacus", "dx12")].map(|(name, backend)| {
            AdapterInfo { name: name.into(), backend: backend.into(), driver: String::new(), software: false }
        });
        let found = |wanted| AdapterInfo::matching(&all, wanted).unwrap();
        assert_eq!(found("abacus"), Vec::from_iter(&all));
        assert_eq!((found("DX12"), found("Abacus (vulkan)")), (vec![&all[2]], vec![&all[1]]));
        let refusal = AdapterInfo::matching(&all, "metal").unwrap_err().to_string();
        assert!(refusal.contains("Abacus (vulkan), Abacus (dx12)"), "{refusal}");
    }
}
