//! Gives `coil.exe` its icon, its name and its manifest.

/// The program's manifest. From Windows 11 24H2 on, a program with this one gets a console only if
/// it is started in one.
const MANIFEST: &str = r#"<assembly xmlns="urn:schemas-microsoft-com:asm.v1" manifestVersion="1.0">
  <application xmlns="urn:schemas-microsoft-com:asm.v3">
    <windowsSettings>
      <consoleAllocationPolicy xmlns="http://schemas.microsoft.com/SMI/2024/WindowsSettings">detached</consoleAllocationPolicy>
    </windowsSettings>
  </application>
</assembly>"#;
const ICON: &str = "assets/icons/coil.ico";

/// Compiles the resources into the program. Without a resource compiler it only warns.
pub fn add_resources() {
    println!("cargo::rerun-if-changed={ICON}");

    let mut resources = winresource::WindowsResource::new();
    resources
        .set_icon(ICON)
        .set_manifest(MANIFEST)
        .set("ProductName", "Coil")
        .set("FileDescription", "Coil");

    if let Err(error) = resources.compile() {
        println!("cargo::warning=coil.exe gets no icon, since no resource compiler ran: {error}");
    }
}
