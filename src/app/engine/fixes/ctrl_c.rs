//! Bevy answers Ctrl+C and SIGTERM at its next frame, and at rest there is none. This handler also
//! wakes the game, which then saves and ends.
//!
//! This can go when `TerminalCtrlCHandlerPlugin` wakes the event loop.

use bevy::app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin};
use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

pub(super) fn amend(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    plugins.disable::<TerminalCtrlCHandlerPlugin>().add(plugin)
}

fn plugin(app: &mut App) {
    app.add_systems(Startup, set_handler.run_if(resource_exists::<EventLoopProxyWrapper>));
    app.add_systems(First, TerminalCtrlCHandlerPlugin::exit_on_flag);
}

fn set_handler(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    // If this fails, the signal ends the game at once, as it does any program.
    let _ = ctrlc::set_handler(move || {
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        let _ = proxy.send_event(WinitUserEvent::WakeUp);
    });
}
