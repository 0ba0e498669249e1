//! Serves the Bevy Remote Protocol, so that other programs can query and change the world.
//!
//! The methods are the engine's own. Each one that writes is wrapped, so that its change is checked,
//! marked and undoable, as an edit in the panels is.

mod server;

use std::{
    io,
    net::{Ipv4Addr, SocketAddr, TcpListener},
    sync::Arc,
};

use bevy::{
    ecs::{resource::IsResource, system::SystemId},
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};
use bevy_remote::{
    BrpError, BrpResult, RemoteMethodSystemId, RemoteMethods, RemotePlugin, builtin_methods::*,
    error_codes,
};
use coil_rules::{game::Body, mode::Mode};
use serde_json::Value;

use super::{edits, undo::UndoStack};

/// The engine's methods that can change the world.
const WRITING_METHODS: [&str; 11] = [
    BRP_SPAWN_ENTITY_METHOD,
    BRP_DESPAWN_COMPONENTS_METHOD,
    BRP_REPARENT_ENTITIES_METHOD,
    BRP_INSERT_COMPONENTS_METHOD,
    BRP_REMOVE_COMPONENTS_METHOD,
    BRP_MUTATE_COMPONENTS_METHOD,
    BRP_INSERT_RESOURCE_METHOD,
    BRP_REMOVE_RESOURCE_METHOD,
    BRP_MUTATE_RESOURCE_METHOD,
    BRP_TRIGGER_EVENT_METHOD,
    BRP_WRITE_MESSAGE_METHOD,
];

/// A port of 127.0.0.1 on which to serve the Bevy Remote Protocol. Give it to
/// [`CoilPlugin::remote`](crate::CoilPlugin::remote).
#[derive(Resource, Clone)]
pub struct Remote {
    listener: Arc<TcpListener>,
    address: SocketAddr,
}

impl Remote {
    /// Takes this port, or any that is free if it is 0.
    pub fn listen(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Self {
            address: listener.local_addr()?,
            listener: Arc::new(listener),
        })
    }

    /// The address at which it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

impl Plugin for Remote {
    fn build(&self, app: &mut App) {
        app.add_plugins(RemotePlugin::default())
            .insert_resource(self.clone())
            .add_systems(Startup, server::start);

        // With these, a tool can read a thing's kind, and can read and change the mode.
        app.register_type::<&'static str>()
            .register_type_data::<&'static str, ReflectSerialize>()
            .register_type::<Mode>()
            .register_type_data::<Mode, ReflectComponent>()
            .register_type_data::<Mode, ReflectResource>();

        for method in WRITING_METHODS {
            wrap(app.world_mut(), method);
        }
    }
}

/// The system that answers one method.
type Handler = SystemId<In<Option<Value>>, BrpResult>;

/// Puts a system in the place of a method's own, which calls that as an edit.
fn wrap(world: &mut World, method: &'static str) {
    let handler = world.resource::<RemoteMethods>().get(method);
    let Some(&RemoteMethodSystemId::Instant(handler)) = handler else {
        return;
    };
    let wrapper = world.register_system(move |In(params): In<Option<Value>>, world: &mut World| {
        call_as_edit(world, method, handler, params)
    });
    let mut methods = world.resource_mut::<RemoteMethods>();
    methods.insert(method, RemoteMethodSystemId::Instant(wrapper));
}

fn call_as_edit(
    world: &mut World,
    method: &str,
    handler: Handler,
    params: Option<Value>,
) -> BrpResult {
    if removes_resource(world, method, params.as_ref()) {
        return Err(refusal(
            "The game cannot go on without its resources.".into(),
        ));
    }
    if sets_body(params.as_ref()) {
        return Err(refusal("A snake's `Body` can only be read.".into()));
    }
    // Each request is an edit of its own.
    world.resource_mut::<UndoStack>().end_gesture();
    // This counts as activity, so a window that has gone idle draws the change.
    world.write_message(WindowEvent::RequestRedraw(RequestRedraw));

    let label = format!("Remote call of {method}");
    let call = |world: &mut World| world.run_system_with(handler, params);
    let (result, _) = edits::change_world(world, &label, call).map_err(refusal)?;
    result.map_err(BrpError::internal)?
}

/// Whether a call takes a resource out of the world, by its name or by way of its entity.
fn removes_resource(world: &World, method: &str, params: Option<&Value>) -> bool {
    if method == BRP_REMOVE_RESOURCE_METHOD {
        return true;
    }
    let removes = [BRP_DESPAWN_COMPONENTS_METHOD, BRP_REMOVE_COMPONENTS_METHOD].contains(&method);
    let bits = params.and_then(|params| params["entity"].as_u64());
    let entity = bits.and_then(Entity::try_from_bits);
    removes && entity.is_some_and(|entity| world.get::<IsResource>(entity).is_some())
}

/// Whether a call gives a `Body` a value. Its counts must agree with its segments, and a snapshot
/// does not hold them, so such a change could not be checked.
fn sets_body(params: Option<&Value>) -> bool {
    let Some(params) = params else {
        return false;
    };
    let body = Body::type_path();
    params["component"] == body || params["components"].get(body).is_some()
}

fn refusal(reason: String) -> BrpError {
    BrpError {
        code: error_codes::INVALID_PARAMS,
        message: reason,
        data: None,
    }
}
